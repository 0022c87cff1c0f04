import type { Facing, Point } from '../../../../rules/geometry.ts';
import { px, tileOf } from '../../../../rules/units.ts';
import type { Terrain } from '../../../place/terrain/index.ts';

/** What the kinds of attack that take in a whole room share. */

/** In tiles: a little more than a boss's room. */
const FARTHEST = 30;

/** The rock under a point, past any platform. */
export function groundBelow(terrain: Terrain, { x, y }: Point): Point {
  const top = tileOf(y);
  for (let row = top; row < top + FARTHEST; row++) if (terrain.isSolid(tileOf(x), row)) return { x, y: px(row) };
  return terrain.floorBelow({ x, y });
}

/** Where the ground ends on that side, at a wall or a drop. */
export function endOfGround(terrain: Terrain, { x, y }: Point, side: Facing): number {
  const row = tileOf(y);
  let column = tileOf(x);
  for (let gone = 0; gone < FARTHEST; gone++) {
    if (terrain.isSolid(column + side, row - 1) || !terrain.isFloor(column + side, row)) break;
    column += side;
  }
  return px(side > 0 ? column + 1 : column);
}
