import type { Duel } from '../../../entities/index.ts';
import { clamp, contains, distance, type Facing, minBy, type Point, sideOf } from '../../../rules/geometry.ts';
import { px, TILE, tileCentre, tileOf } from '../../../rules/units.ts';
import { terrainOf } from '../../place/terrain/index.ts';
import type { Play } from '../../sim.ts';
import { bulkOf, monsterOf, openFloor } from './positions.ts';

/** How many tiles from the hero a floor is looked for. */
const SEARCH = { across: 16, up: 3, down: 14 };
/** A pixel of floor that the row lacks is as bad as this many between the hero and the stand. */
const CRAMPED_COST = 4;
/** And turning away from the first of the called, as this many. */
const TURNING_COST = TILE / 4;
const LEAST_SQUEEZE = 0.5;

/** Where the hero could stand: on the floor underfoot, and on every floor tile nearby in the same room. */
function standsNear(play: Play): Point[] {
  const { avatar, map, roomId } = play.place;
  const { x, y } = avatar.body;
  const terrain = terrainOf(play);
  const { bodyPx } = play.content.rules.movement;
  const bounds = (roomId === null ? undefined : map.rooms[roomId]?.bounds) ?? terrain.bounds;
  const stands = [terrain.floorBelow(avatar.body)];
  for (let row = tileOf(y) - SEARCH.up; row <= tileOf(y) + SEARCH.down; row++) {
    for (let column = tileOf(x) - SEARCH.across; column <= tileOf(x) + SEARCH.across; column++) {
      if (terrain.isFloor(column, row)) stands.push({ x: tileCentre(column), y: px(row) });
    }
  }
  return stands.filter(
    (at) => contains(bounds, at) && !terrain.blocks(at.x, at.y, bodyPx) && !terrain.pricks(at.x, at.y, bodyPx),
  );
}

/** How far from the hero each of the called stands, given floor enough. */
function offsetsOf(play: Play, { enemies }: Duel): number[] {
  const { gapPx, spacingPx } = play.content.rules.duel.staging;
  let next = gapPx;
  return enemies.map((enemy) => {
    const bulk = bulkOf(play, monsterOf(play, enemy)) / 2;
    const offset = next + bulk;
    next = offset + bulk + spacingPx;
    return offset;
  });
}

/**
 * Lines the fighters up on the nearest floor that holds them, closer together where none does. These are positions for
 * the turn alone: no body moves, so time starts again with everything where it stopped.
 */
export function chooseBellPositions(play: Play, duel: Duel): void {
  const { avatar } = play.place;
  const { body } = avatar;
  const offsets = offsetsOf(play, duel);
  const length = Math.max(...offsets);
  const [toward] = duel.enemies.map((enemy) => sideOf(body, monsterOf(play, enemy).body));
  const rows = standsNear(play).flatMap((stand) =>
    ([1, -1] as const).map((side: Facing) => ({ stand, side, floor: Math.min(length, openFloor(play, stand, side)) })),
  );
  const { stand, side, floor } = minBy(
    rows,
    (row) => distance(row.stand, body) + CRAMPED_COST * (length - row.floor) + (row.side === toward ? 0 : TURNING_COST),
  ) ?? { stand: body, side: avatar.facing, floor: length };
  // The gap before the hero gives way first. With next to no floor they hang in the air, rather than stand in each other.
  const { gapPx, spacingPx } = play.content.rules.duel.staging;
  const closer = clamp(length - floor, 0, Math.max(0, gapPx - spacingPx));
  const squeeze = Math.max(LEAST_SQUEEZE, floor / (length - closer));
  avatar.facing = side;
  duel.heroPosition = { x: stand.x, y: stand.y };
  for (const [index, enemy] of duel.enemies.entries()) {
    enemy.position = { x: stand.x + side * ((offsets[index] ?? 0) - closer) * squeeze, y: stand.y };
  }
}
