import type { Fixture } from '../../entities/index.ts';
import { GOLD } from '../paint/colours.ts';
import { easeOut, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';

export const HOIST_MS = 900;
const HOIST_PX = 150;
const ROPE = { artPx: 32, lengths: 4, tiedAbove: 60, apart: 11 };

/** `lowered` goes from 0, out of sight overhead, to 1 on the floor, where its ropes are cast off. */
export function paintBell(picture: Picture, { x, y, used }: Fixture, lowered: number): void {
  const pen = picture.pen.faded(progress(lowered, 0.3));
  const feet = { x, y: y - HOIST_PX * (1 - easeOut(lowered)) };
  for (const length of span(1, ROPE.lengths + 1)) {
    const alpha = progress(1 - lowered, 0.15) * (1 - (length - 1) / ROPE.lengths);
    const top = feet.y - ROPE.tiedAbove - length * ROPE.artPx;
    for (const side of [-1, 1])
      pen.draw({ name: 'objects/rope', x: x + side * ROPE.apart, y: top, scaleX: 0.6, alpha });
  }
  if (!used) pen.draw(glow({ x, y: feet.y - 32 }, { w: 130, h: 130 }, GOLD, 0.25 + 0.1 * wave(picture.now, 1400)));
  pen.draw({ name: used ? 'objects/bell_rung' : 'objects/bell', ...feet });
}
