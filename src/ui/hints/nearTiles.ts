import type { Place } from '../../entities/index.ts';
import { tileOf } from '../../rules/units.ts';

const NEAR = { columns: 10, rows: 6 };

/** A test of whether one of these tiles is near the hero. */
export function isBy(...tiles: string[]) {
  return ({ place: { map, avatar } }: { place: Place }): boolean => {
    const [column, row] = [tileOf(avatar.body.x) - map.firstColumn, tileOf(avatar.body.y)];
    return map.rows
      .slice(Math.max(0, row - NEAR.rows), row + NEAR.rows)
      .map((marks) => marks.slice(Math.max(0, column - NEAR.columns), column + NEAR.columns))
      .some((marks) => tiles.some((tile) => marks.includes(tile)));
  };
}
