import type { LevelMap } from '../../entities/index.ts';
import { chance, type Rng } from '../../rules/rng.ts';
import { px } from '../../rules/units.ts';
import type { Stamp } from '../paint/pen.ts';
import { type Cells, span } from './grid.ts';
import { ceilingAndFloor } from './surfaces.ts';

/** In tiles, as the walls are drawn. */
const BAY = { wide: 5, plainHigh: 4, windowHigh: 8, beamWide: 2, shaftHigh: 4 };
/** A hall at least this wide has a third bay in its middle. */
const WIDE_HALL = 44;
const RUIN_CHANCE = 0.6;
/** Dark bays frame the moonlit middle. */
const WALL_TINT = 0xd4d8ec;

/** The architecture behind a room: a walled bay at each end, and between them a fallen wall that shows the sky. */
export function buildHall(map: LevelMap, inside: Cells, rng: Rng): Stamp[] {
  const prop = (name: string, column: number, row: number): Stamp => ({
    name: `${map.region}/props/${name}`,
    x: px(column),
    y: px(row),
  });
  const heightsAt = (column: number) => ceilingAndFloor(map, inside, column);

  function wall(left: number): Stamp[] {
    const middle = left + BAY.wide / 2;
    const floor = Math.max(...span(left, left + BAY.wide).map((column) => heightsAt(column).floor));
    const pieces: Stamp[] = [];
    for (let row = floor, isWindow = false; row > inside.top; isWindow = !isWindow) {
      const fitsWindow = isWindow && row - BAY.windowHigh >= inside.top - 1;
      // The last piece is lowered to end at the roof, so that it never shows in the room above.
      const base = fitsWindow ? row : Math.max(row, inside.top - 1 + BAY.plainHigh);
      pieces.unshift({
        ...prop(fitsWindow ? 'wall_window' : 'wall_plain', middle, base),
        tint: WALL_TINT,
        abuts: true,
      });
      row -= fitsWindow ? BAY.windowHigh : BAY.plainHigh;
    }
    return pieces;
  }

  /** `outward` is the side on which the wall has fallen. */
  function pillar(column: number, outward: 1 | -1): Stamp[] {
    const sides = [column - 1, column].map(heightsAt);
    const ceiling = Math.min(...sides.map((side) => side.ceiling));
    const floor = Math.max(...sides.map((side) => side.floor));
    const ruin = chance(rng, RUIN_CHANCE) ? [{ ...prop('wall_ruin_tall', column, floor), scaleX: outward }] : [];
    return [
      ...ruin,
      { ...prop('pillar_shaft', column, ceiling), scaleY: (floor - ceiling) / BAY.shaftHigh },
      prop('pillar_base', column, floor),
      ...span(-2, 2).map((index) => prop('beam', column + index * BAY.beamWide, ceiling)),
      prop('pillar_capital', column, ceiling + 0.5),
    ];
  }

  const bays = [inside.left, inside.right - BAY.wide];
  if (inside.right - inside.left >= WIDE_HALL) bays.push(Math.floor((inside.left + inside.right - BAY.wide) / 2));
  return [
    ...bays.flatMap(wall),
    ...bays.flatMap((left) => (left > inside.left ? pillar(left, -1) : [])),
    ...bays.flatMap((left) => (left + BAY.wide < inside.right ? pillar(left + BAY.wide, 1) : [])),
  ];
}
