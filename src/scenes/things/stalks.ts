import { stretchesOf, TILES } from '../../content/index.ts';
import type { LevelMap, Place } from '../../entities/index.ts';
import { contains, inflate, overlaps, type Point, type Rect, union } from '../../rules/geometry.ts';
import { keptIn } from '../../rules/lists.ts';
import { px, TILE } from '../../rules/units.ts';
import { mix, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { isSolid } from '../scenery/grid.ts';

/** The length of one joint as it is drawn. */
const JOINT_PX = 24;
/** How many columns beside its crown a stalk is rooted. */
const LEAN = 2;
const SWAY = { px: 1.5, ms: 2600 };
const WHIP = { px: 30, periodMs: 260, fadeMs: 240 };

interface Stalk {
  crown: Rect;
  root: Point;
  /** The end of the crown that is furthest from the root. */
  tipX: number;
  bounds: Rect;
  joints: number;
  bentAt: number;
}

function floorUnder(map: LevelMap, column: number, row: number): number {
  let floor = row;
  while (!isSolid(map, column, floor)) floor++;
  return floor;
}

/** It grows from the side that has the nearer ground below the crown, or else from under it. */
function stalkAt(map: LevelMap, first: number, length: number, row: number): Stalk {
  const sides = [first - LEAN, first + length - 1 + LEAN];
  const [column = first] = (first % 2 === 0 ? sides : sides.toReversed())
    .filter((side) => floorUnder(map, side, row) > row + 1)
    .toSorted((a, b) => floorUnder(map, a, row) - floorUnder(map, b, row));
  const root = { x: px(column + 0.5), y: px(floorUnder(map, column, row)) };
  const crown = { x: px(first), y: px(row), w: px(length), h: TILE };
  const tipX = column <= first ? crown.x + crown.w : crown.x;
  const joints = Math.ceil((0.85 * (Math.abs(tipX - root.x) + root.y - crown.y)) / JOINT_PX);
  const bounds = inflate(union(crown, { ...root, w: 1, h: 1 }), px(2));
  return { crown, root, tipX, bounds, joints, bentAt: Number.NEGATIVE_INFINITY };
}

const known = new WeakMap<LevelMap, Stalk[]>();

function stalksOf(map: LevelMap): Stalk[] {
  return stretchesOf(map.rows, TILES.stalk).map(({ column, row, length }) =>
    stalkAt(map, map.firstColumn + column, length, row),
  );
}

/** How far the crown is below its rest: under the hero's feet, and then whipping to and fro. */
function dipOf(stalk: Stalk, { now }: Picture, { avatar: { body, steering } }: Place): number {
  if (body.vy > 0 && !steering.dropHeld && contains(stalk.crown, body)) {
    stalk.bentAt = now;
    return body.y - stalk.crown.y;
  }
  const ms = Math.min(Math.abs(now - stalk.bentAt), 10 * WHIP.fadeMs);
  const whip = WHIP.px * Math.exp(-ms / WHIP.fadeMs) * Math.cos((2 * Math.PI * ms) / WHIP.periodMs);
  return whip + SWAY.px * wave(now + 7 * stalk.root.x, SWAY.ms);
}

/** A curve that leaves the ground upright and ends level, with the leaves along its end. */
function paintStalk({ pen }: Picture, { crown, root, tipX, joints }: Stalk, dip: number): void {
  const kneeY = crown.y - 4 + 0.4 * dip;
  const tipY = crown.y + 8 + 1.2 * dip;
  let { x, y } = root;
  for (let joint = 1; joint <= joints; joint++) {
    const share = joint / joints;
    const toX = mix(root.x, tipX, share ** 2.4);
    const toY = mix(mix(root.y, kneeY, 1 - (1 - share) ** 2.4), tipY, share ** 4);
    const scaleX = Math.hypot(toX - x, toY - y) / JOINT_PX;
    const turn = Math.atan2(toY - y, toX - x);
    pen.draw({ name: 'objects/stalk_joint', x, y, turn, scaleX, scaleY: mix(1.15, 0.6, share) });
    x = toX;
    y = toY;
  }
  const side = Math.sign(tipX - root.x);
  for (let leafX = crown.x + TILE / 2; leafX < crown.x + crown.w; leafX += TILE) {
    const give = 1.1 - (0.4 * Math.abs(tipX - leafX)) / crown.w;
    const turn = (side * dip) / 90;
    pen.draw({ name: 'objects/stalk_leaves', x: leafX, y: crown.y + dip * give, scaleX: side, turn });
  }
}

export function paintStalks(picture: Picture, place: Place): void {
  for (const stalk of keptIn(known, place.map, stalksOf)) {
    if (overlaps(stalk.bounds, picture.view)) paintStalk(picture, stalk, dipOf(stalk, picture, place));
  }
}
