import { type Content, type Prop, TILES } from '../../content/index.ts';
import type { LevelMap, Room } from '../../entities/index.ts';
import { boxOnFeet, centreOf, distance, inflate, type Point, type Rect } from '../../rules/geometry.ts';
import { chance, createRng, pickWeighted, type Rng, randomInt, shuffled } from '../../rules/rng.ts';
import { px, TILE, tileOf } from '../../rules/units.ts';
import type { Stamp } from '../paint/pen.ts';
import { glow } from '../paint/shapes.ts';
import { nooks, ornaments, PIECE, sconces, setPieces } from './adorn.ts';
import { designOf } from './design.ts';
import { type Cells, cellsOf, isSolid, span, tileAt } from './grid.ts';
import { buildHall } from './hall.ts';
import { flamesOf } from './lamps.ts';
import { airAgainstRock, mainFloor, platforms } from './surfaces.ts';

/** In tiles. */
const GAP = { first: { min: 0, max: 2 }, between: { min: 1, max: 4 }, least: 4.5, fromFocus: 5 };
const HAZE = { widen: 1.35, h: 80, above: 14, alpha: 0.34 };
const AURA = { size: { w: 400, h: 360 }, alpha: 0.56 };
const SHAFTS = { share: 0.3, abovePx: 70 };
/** Besides its lamps, a room has only this many kinds of standing prop, and of hanging one. */
const KINDS = 3;

export interface Furnishing {
  bounds: Rect;
  /** Back to front. Only the walls, their hangings and the structure are drawn at low quality. */
  walls: Stamp[];
  /** What hangs on the walls, and goes when they do. */
  hangings: Stamp[];
  auras: Stamp[];
  structure: Stamp[];
  props: Stamp[];
  flames: Point[];
  /** Shafts of light, and the mist that stands behind platforms. */
  haze: Stamp[];
  /** Where the backdrop shows. */
  openings: Rect[];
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
      stamps.push({ name, ...at, scaleX: chance(rng, 0.5) ? 1 : -1 });
      column += wide + randomInt(rng, GAP.between);
    }
  }
  return stamps;
}

function someOf(props: Prop[], rng: Rng): Prop[] {
  const deck = shuffled(rng, props);
  const lamp = deck.filter(({ flameY }) => flameY !== undefined).slice(0, 1);
  return [...lamp, ...deck.filter(({ flameY }) => flameY === undefined).slice(0, KINDS)];
}

/** All that stands behind the terrain of a room. The same seed furnishes it the same way. */
export function furnish({ scenery, roomLooks }: Content, map: LevelMap, room: Room, seed: string): Furnishing {
  const { id, kind, bounds, focus } = room;
  const { hall: plan, standing, hanging, mist } = scenery.get(map.region);
  if (!plan) throw new Error(`The region "${map.region}" has no plan for rooms`);
  const rng = createRng(seed, `furnishing ${id}`);
  const inside = cellsOf(inflate(bounds, -TILE));
  const design = designOf(plan, room, seed, roomLooks.find(room.template));
  const hall = buildHall(map, inside, design, rng);
  const pieces = setPieces(map, room, inside, hall, design, rng);
  const isClear = ({ x, y }: Stamp): boolean =>
    (!focus || Math.abs(x - focus.x) > px(GAP.fromFocus)) &&
    pieces.every((piece) => distance(piece, { x, y }) > PIECE.w / 2);
  const hasFooting = ({ x, y }: Stamp): boolean =>
    tileAt(map, tileOf(x), tileOf(y)) !== TILES.air && !isSolid(map, tileOf(x), tileOf(y) - 1);
  const lit = sconces(map, inside, hall);
  const props = [
    ...scatter(map, inside, someOf(standing, rng), 1, rng).filter(isClear),
    ...scatter(map, inside, someOf(hanging, rng), -1, rng),
  ];
  const shafts = hall.panels
    .filter(({ isPierced }) => isPierced && chance(rng, SHAFTS.share))
    .map(({ area }) => ({
      name: `${map.region}/props/shaft`,
      x: centreOf(area).x,
      y: centreOf(area).y - SHAFTS.abovePx,
    }));
  return {
    bounds,
    walls: hall.walls,
    auras: pieces.map((piece) => glow(centreOf(boxOnFeet(piece, PIECE)), AURA.size, design.light.glow, AURA.alpha)),
    hangings: ornaments(map, inside, hall, pieces, plan.ornaments, rng),
    structure: [...pieces, ...nooks(map, inside, rng), ...hall.pillars, ...lit],
    props,
    flames: [...lit, ...flamesOf(props, [...standing, ...hanging])],
    haze: [
      ...shafts,
      ...platforms(map, inside).map(({ row, from, to }) => {
        const middle = { x: px((from + to) / 2), y: px(row) - HAZE.above };
        return glow(middle, { w: px(to - from) * HAZE.widen, h: HAZE.h }, mist, HAZE.alpha);
      }),
    ],
    openings: hall.openings,
    landmarks: focus
      ? (plan.atFocus[kind] ?? []).map(({ name, dx }) => ({ name, x: focus.x + dx, y: focus.y })).filter(hasFooting)
      : [],
    floorY: px(mainFloor(map, inside)),
  };
}
