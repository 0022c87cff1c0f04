import { overlaps, type Rect } from '../../rules/geometry.ts';

/** In the box's own widths and heights, nearest first. */
const TRIES = [
  [0, 0],
  [0, -1],
  [1, -0.4],
  [-1, -0.4],
  [1, -1.4],
  [-1, -1.4],
  [0, -2],
  [1, -2.4],
  [-1, -2.4],
  [0, -3],
] as const;

/** The box, moved a little up or aside if that gets it clear of those already there; null if nothing does. */
export function clearSpot(box: Rect, taken: readonly Rect[]): Rect | null {
  const moved = TRIES.map(([across, down]) => ({ ...box, x: box.x + across * box.w, y: box.y + down * box.h }));
  return moved.find((spot) => !taken.some((other) => overlaps(spot, other))) ?? null;
}
