import type { Place } from '../../entities/index.ts';
import { containsAt, inflate } from '../../rules/geometry.ts';
import { TICK_MS } from '../../rules/units.ts';
import { JADE } from '../paint/colours.ts';
import { mix, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';

const MOTHS = { count: 3, widePx: 30, highPx: 13, abovePx: 46, perchPx: 30, roundMs: 3100, flapMs: 240 };

/** The tell is three moths over a cairn. They settle on it while the hero stands still. */
export function paintSecret({ pen, now, view, game }: Picture, { secret }: Place): void {
  const { run } = game.world;
  if (!secret || secret.found || !run || !containsAt(inflate(view, 2 * MOTHS.abovePx), secret.x, secret.y)) return;
  const { x, y } = secret;
  const settled = progress(secret.ticks * TICK_MS, game.content.acts.get(run.act).secret?.waitMs ?? 1);
  if (settled > 0) pen.draw(glow({ x, y: y - 16 }, { w: 150, h: 130 }, JADE, 0.8 * settled));
  pen.draw({ name: 'objects/cairn', x, y });
  for (let moth = 0; moth < MOTHS.count; moth++) {
    const ms = now + (moth * MOTHS.roundMs) / MOTHS.count;
    pen.draw({
      name: 'fx/moth',
      x: x + mix(MOTHS.widePx, 5, settled) * wave(ms, MOTHS.roundMs),
      y: y - mix(MOTHS.abovePx + MOTHS.highPx * wave(ms, MOTHS.roundMs * 0.43), MOTHS.perchPx, settled),
      scaleX: 0.7 + 0.3 * wave(ms, MOTHS.flapMs),
    });
  }
}
