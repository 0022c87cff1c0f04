import { inflate } from '../../rules/geometry.ts';
import { GOLD, INK } from '../paint/colours.ts';
import type { Picture } from '../paint/picture.ts';
import { fade, fill, glow, intersection } from '../paint/shapes.ts';

const BEAM = { w: 128, h: 26 };
/** It lies between the room and the stage, and sets the one behind the other. */
const HAZE = { h: 120, tint: 0x4f8fd0, alpha: 0.3 };
/** A shake moves the stage, and must not show its ends. */
const BEYOND_PX = 16;

/** On the screen: a painted beam that unrolls from `fromX` to both edges, with the dark beneath it. */
export function paintStageFloor(
  { pen, game, quality }: Picture,
  floorY: number,
  fromX: number,
  unrolled: number,
): void {
  const page = inflate({ x: 0, y: 0, ...game.viewport.size }, BEYOND_PX);
  const reach = unrolled * Math.max(fromX - page.x, page.x + page.w - fromX);
  if (quality === 'high')
    pen.draw(fade({ ...page, y: floorY - HAZE.h, h: HAZE.h }, HAZE.tint, HAZE.alpha * unrolled, 'bottom'));
  pen.draw(fill({ ...page, y: floorY + 2, h: page.h - floorY }, INK, 0.94 * unrolled));
  const clip = intersection(page, { ...page, x: fromX - reach, w: 2 * reach });
  for (let x = page.x; x < page.x + page.w; x += BEAM.w)
    pen.draw({ name: 'fx/stage', x, y: floorY, clip, abuts: true });
  if (unrolled === 1) return;
  for (const x of [fromX - reach, fromX + reach])
    pen.draw(glow({ x, y: floorY + BEAM.h / 4 }, { w: 190, h: 70 }, GOLD, 1));
}
