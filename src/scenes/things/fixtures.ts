import type { Fixture, Place } from '../../entities/index.ts';
import { JADE, PAPER } from '../paint/colours.ts';
import { noise, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';

const SPARKS = { count: 10, riseMs: 2200, risePx: 110, spreadPx: 70 };
const STONE_FACE = { above: 34, w: 32 };

function paintOpenGate({ pen, now }: Picture, { x, y }: Fixture): void {
  pen.draw(glow({ x, y: y - 52 }, { w: 280, h: 240 }, JADE, 0.36 + 0.08 * wave(now, 1800)));
  pen.draw({ name: 'objects/gate_open', x, y });
  for (const spark of span(0, SPARKS.count)) {
    const risen = wrap(now / SPARKS.riseMs + noise(spark), 1);
    const at = { x: x + (noise(spark, 1) - 0.5) * SPARKS.spreadPx, y: y - risen * SPARKS.risePx };
    pen.draw({ name: 'fx/mote', ...at, tint: JADE, alpha: Math.sin(risen * Math.PI) });
  }
}

function paintMilestone({ pen }: Picture, { x, y, metres }: Fixture): void {
  const text = String(metres);
  const style = { size: 16, serif: true, colour: PAPER, align: 0.5 };
  const scale = Math.min(1, STONE_FACE.w / pen.measure(text, style));
  pen.draw({ name: 'objects/milestone', x, y });
  pen.write(text, { x, y: y - STONE_FACE.above }, { ...style, scale });
}

/** Milestones, and the exit gate: shut, or open and breathing light. */
export function paintFixtures(picture: Picture, { fixtures, exitOpened }: Place): void {
  for (const fixture of fixtures) {
    if (fixture.kind === 'milestone') paintMilestone(picture, fixture);
    if (fixture.kind !== 'exit') continue;
    if (exitOpened) paintOpenGate(picture, fixture);
    else picture.pen.draw({ name: 'objects/gate', x: fixture.x, y: fixture.y });
  }
}
