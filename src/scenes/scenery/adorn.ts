import type { LevelMap, Room } from '../../entities/index.ts';
import {
  boxAround,
  boxOnFeet,
  centreOf,
  contains,
  minBy,
  overlaps,
  type Point,
  type Rect,
} from '../../rules/geometry.ts';
import { chance, type Rng, random, shuffled } from '../../rules/rng.ts';
import { px, TILE, tileOf } from '../../rules/units.ts';
import type { Stamp } from '../paint/pen.ts';
import type { Design } from './design.ts';
import { airShare, areaOf, type Cells, cellsOf, isSolid, span } from './grid.ts';
import type { Hall } from './hall.ts';
import { ceilingAndFloor, mainFloor } from './surfaces.ts';

/** The room that any set piece fits in, and how many tiles to each side of its middle must be rock. */
export const PIECE = { w: 288, h: 320, footing: 3 };
/** A room has a set piece for about this many columns. */
const COLUMNS_PER_PIECE = 27;
const CLEAR_PX = { ofPiece: 560, ofFocus: 200 };
/** Where a fight is the focus, the set piece may stand behind it. */
const STAGES: readonly Room['kind'][] = ['duel', 'elite', 'boss'];
const ORNAMENT = { w: 112, h: 128 };
const SCONCE = { upPx: 132, size: { w: 32, h: 64 } };
const NOOK_SHARE = 0.5;

function isClear(map: LevelMap, area: Rect): boolean {
  return airShare(map, cellsOf(area)) === 1;
}

/** On the main floor, or in the pit that is there. It is mirrored with its room. */
function fixedPiece(map: LevelMap, { bounds, mirrored }: Room, inside: Cells, design: Design): Stamp[] {
  const {
    across,
    pieces: [name],
  } = design;
  if (across === undefined || !name) return [];
  const x = bounds.x + bounds.w * (mirrored ? 1 - across : across);
  return [
    {
      name,
      x,
      y: px(Math.max(mainFloor(map, inside), ceilingAndFloor(map, inside, tileOf(x)).floor)),
      scaleX: mirrored ? -1 : 1,
    },
  ];
}

/** Stands each where much of it shows, and away from pillars, the focus and the others. */
export function setPieces(map: LevelMap, room: Room, inside: Cells, hall: Hall, design: Design, rng: Rng): Stamp[] {
  const focus = STAGES.includes(room.kind) ? null : room.focus;
  const spots = span(inside.left + PIECE.footing + 1, inside.right - PIECE.footing).flatMap((column) =>
    span(inside.top + tileOf(PIECE.h), inside.bottom + 1)
      .filter((row) => span(column - PIECE.footing, column + PIECE.footing).every((x) => isSolid(map, x, row)))
      .map((row) => {
        const feet = { x: px(column), y: px(row) };
        const shown = airShare(map, cellsOf(boxOnFeet(feet, PIECE)));
        const isBehindPillar = hall.columns.some((pillar) => Math.abs(pillar - column) < PIECE.footing + 1);
        return { feet, shown, cost: 0.1 * random(rng) + 0.25 * Number(isBehindPillar) - shown };
      })
      .filter(({ feet, shown }) => shown > 0.6 && (!focus || Math.abs(feet.x - focus.x) >= CLEAR_PX.ofFocus)),
  );
  const pieces = fixedPiece(map, room, inside, design);
  for (const name of design.pieces.slice(pieces.length, Math.round((inside.right - inside.left) / COLUMNS_PER_PIECE))) {
    const free = spots.filter(({ feet }) => pieces.every(({ x }) => Math.abs(x - feet.x) >= CLEAR_PX.ofPiece));
    const spot = minBy(free, ({ cost }) => cost);
    if (spot) pieces.push({ name, ...spot.feet, scaleX: chance(rng, 0.5) ? 1 : -1 });
  }
  return pieces;
}

/** One on each plain panel that has room, never the same twice running. */
export function ornaments(
  map: LevelMap,
  inside: Cells,
  hall: Hall,
  pieces: Stamp[],
  names: string[],
  rng: Rng,
): Stamp[] {
  const deck = shuffled(rng, names);
  const isFree = (middle: Point): boolean => {
    const area = boxAround(middle, ORNAMENT);
    const isHidden = pieces.some((piece) => overlaps(boxOnFeet(piece, PIECE), area));
    return contains(areaOf(inside), middle) && isClear(map, area) && !isHidden;
  };
  return hall.panels
    .filter(({ isPierced }) => !isPierced)
    .flatMap(({ area }) => {
      const { x, y } = centreOf(area);
      return [0, -1, 1, 2].map((down) => ({ x, y: y + px(down) })).find(isFree) ?? [];
    })
    .map((middle, index) => ({ name: deck[index % deck.length] ?? '', ...middle }));
}

export function sconces(map: LevelMap, inside: Cells, { columns }: Hall): Stamp[] {
  return columns.flatMap((column) => {
    const { floor } = ceilingAndFloor(map, inside, column);
    const heights = [1, 2, 3].map((times) => ({ x: px(column), y: px(floor) - times * SCONCE.upPx }));
    const at = heights.find((spot) => spot.y > px(inside.top + 3) && isClear(map, boxAround(spot, SCONCE.size)));
    return at ? [{ name: `${map.region}/props/sconce`, ...at }] : [];
  });
}

/** Webs, roots or brackets, in some of the corners where a wall meets a ceiling. */
export function nooks(map: LevelMap, inside: Cells, rng: Rng): Stamp[] {
  const found: Stamp[] = [];
  for (const row of span(inside.top, inside.bottom)) {
    for (const column of span(inside.left, inside.right)) {
      for (const side of [1, -1]) {
        const isNook = [0, 1].every(
          (along) =>
            isSolid(map, column - side, row + along) &&
            isSolid(map, column + side * along, row - 1) &&
            !isSolid(map, column + side * along, row + along),
        );
        if (!isNook || !chance(rng, NOOK_SHARE)) continue;
        found.push({
          name: `${map.region}/props/nook`,
          x: px(column) + (side < 0 ? TILE : 0),
          y: px(row),
          scaleX: side,
        });
      }
    }
  }
  return found;
}
