import { TILES } from '../../content/index.ts';
import type { LevelMap, Room } from '../../entities/index.ts';
import { distance, inflate } from '../../rules/geometry.ts';
import { chance, createRng, pickWeighted, type Rng, randomInt } from '../../rules/rng.ts';
import { px, TILE, tileOf } from '../../rules/units.ts';
import type { Stamp } from '../paint/pen.ts';
import { glow } from '../paint/shapes.ts';
import { type Cells, cellsOf, isSolid, span, tileAt } from './grid.ts';
import { buildHall } from './hall.ts';
import { type Prop, planOf } from './regions.ts';
import { airAgainstRock, mainFloor, platforms } from './surfaces.ts';

/** In tiles. */
const GAP = { first: { min: 0, max: 2 }, between: { min: 1, max: 4 }, least: 4.5, fromFocus: 5 };
const HAZE = { widen: 1.7, h: 110, above: 14, alpha: 0.3 };

export interface Furnishing {
  /** Walls and pillars, then props, back to front. */
  structure: Stamp[];
  props: Stamp[];
  /** The mist that stands behind platforms. */
  haze: Stamp[];
  /** What marks the room's kind, in front of the mist. */
  landmarks: Stamp[];
  floorY: number;
}

/** Scatters props along floors (1) or ceilings (−1), wherever they have room. */
function scatter(map: LevelMap, inside: Cells, props: Prop[], side: 1 | -1, rng: Rng): Stamp[] {
  const stamps: Stamp[] = [];
  for (const { row, from, to } of airAgainstRock(map, inside, side)) {
    const fits = (column: number, { wide, high }: Prop): boolean =>
      column + wide <= to &&
      stamps.every((other) => distance(other, { x: px(column + wide / 2), y: px(row) }) >= px(GAP.least)) &&
      span(column, column + wide).every((x) => span(0, high).every((up) => !isSolid(map, x, row - up * side)));
    for (let column = from + randomInt(rng, GAP.first); column < to; column++) {
      const fitting = props.filter((prop) => fits(column, prop));
      if (fitting.length === 0) continue;
      const { name, wide } = pickWeighted(rng, fitting, ({ weight }) => weight);
      const at = { x: px(column + wide / 2), y: px(side === 1 ? row + 1 : row) };
      stamps.push({ name: `${map.region}/props/${name}`, ...at, scaleX: chance(rng, 0.5) ? 1 : -1 });
      column += wide + randomInt(rng, GAP.between);
    }
  }
  return stamps;
}

/** All that stands behind the terrain of a room. The same seed furnishes it the same way. */
export function furnish(map: LevelMap, { id, kind, bounds, focus }: Room, seed: string): Furnishing {
  const plan = planOf(map.region);
  const rng = createRng(seed, `furnishing ${id}`);
  const inside = cellsOf(inflate(bounds, -TILE));
  const isClearOfFocus = ({ x }: Stamp): boolean => !focus || Math.abs(x - focus.x) > px(GAP.fromFocus);
  const hasFooting = ({ x, y }: Stamp): boolean =>
    tileAt(map, tileOf(x), tileOf(y)) !== TILES.air && !isSolid(map, tileOf(x), tileOf(y) - 1);
  return {
    structure: plan.halls ? buildHall(map, inside, rng) : [],
    props: [
      ...scatter(map, inside, plan.standing, 1, rng).filter(isClearOfFocus),
      ...scatter(map, inside, plan.hanging, -1, rng),
    ],
    haze: platforms(map, inside).map(({ row, from, to }) => {
      const middle = { x: px((from + to) / 2), y: px(row) - HAZE.above };
      return glow(middle, { w: px(to - from) * HAZE.widen, h: HAZE.h }, plan.mist, HAZE.alpha);
    }),
    landmarks: focus
      ? (plan.atFocus[kind] ?? []).map(({ name, dx }) => ({ name, x: focus.x + dx, y: focus.y })).filter(hasFooting)
      : [],
    floorY: px(mainFloor(map, inside)),
  };
}
