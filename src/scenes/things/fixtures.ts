import type { Place } from '../../entities/index.ts';
import { JADE } from '../paint/colours.ts';
import { noise, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';

const SPARKS = { count: 10, riseMs: 2200, risePx: 110, spreadPx: 70 };

/** The exit gate: shut, or open and breathing light. */
export function paintFixtures({ pen, now }: Picture, { fixtures, exitOpened }: Place): void {
  for (const { x, y } of fixtures) {
    if (!exitOpened) {
      pen.draw({ name: 'objects/gate', x, y });
      continue;
    }
    pen.draw(glow({ x, y: y - 52 }, { w: 280, h: 240 }, JADE, 0.36 + 0.08 * wave(now, 1800)));
    pen.draw({ name: 'objects/gate_open', x, y });
    for (const spark of span(0, SPARKS.count)) {
      const risen = wrap(now / SPARKS.riseMs + noise(spark), 1);
      const at = { x: x + (noise(spark, 1) - 0.5) * SPARKS.spreadPx, y: y - risen * SPARKS.risePx };
      pen.draw({ name: 'fx/mote', ...at, tint: JADE, alpha: Math.sin(risen * Math.PI) });
    }
  }
}
