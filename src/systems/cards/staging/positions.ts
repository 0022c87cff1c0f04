import { nth } from '../../../content/index.ts';
import type { Duel, Enemy, Monster } from '../../../entities/index.ts';
import { type Facing, minBy, type Point, sideOf } from '../../../rules/geometry.ts';
import { px, tileOf } from '../../../rules/units.ts';
import { terrainOf } from '../../place/terrain/index.ts';
import type { Play } from '../../sim.ts';
import { livingEnemies } from '../core/index.ts';

const STEP_PX = 8;

export function monsterOf({ place }: Play, enemy: Enemy): Monster {
  const monster = place.monsters.find(({ id }) => id === enemy.id);
  if (!monster) throw new Error(`Enemy ${enemy.id} is not on the map`);
  return monster;
}

/** The landmark of the duel's room. */
export function focusOf({ place }: Play, { room }: Duel): Point | null | undefined {
  return room === null ? null : place.map.rooms[room]?.focus;
}

/** One that is broader than half the spacing needs that much more room on each side. */
function bulkOf({ content }: Play, { size }: Monster): number {
  return Math.max(0, size.w - content.rules.duel.staging.spacingPx / 2);
}

/** How many pixels of clear floor there are to one side, up to as many as a duel uses. */
function openFloor(play: Play, { x, y }: Point, side: Facing): number {
  const terrain = terrainOf(play);
  const { farthestPx } = play.content.rules.duel.staging;
  const row = tileOf(y);
  const isClear = (column: number): boolean =>
    terrain.isFloor(column, row) && !terrain.isSolid(column, row - 1) && !terrain.isSolid(column, row - 2);
  let tiles = 0;
  while (px(tiles) < farthestPx && isClear(tileOf(x) + side * (tiles + 1))) tiles++;
  return Math.min(farthestPx, px(tiles));
}

/** For a newcomer: the nearest place before the hero that is clear of the others, or else the least crowded. */
export function freePosition(play: Play, duel: Duel): Point {
  const { gapPx, spacingPx } = play.content.rules.duel.staging;
  const { body, facing } = play.place.avatar;
  const others = livingEnemies(duel).map((enemy) => monsterOf(play, enemy));
  const positions = (facing === 1 ? ([1, -1] as const) : ([-1, 1] as const)).flatMap((side) => {
    const steps = Math.floor((openFloor(play, body, side) - gapPx / 2) / STEP_PX);
    return Array.from({ length: Math.max(0, steps + 1) }, (_, step) => ({
      x: body.x + side * (gapPx / 2 + step * STEP_PX),
      y: body.y,
    }));
  });
  const crowding = ({ x }: Point): number =>
    Math.max(0, ...others.map((other) => spacingPx + bulkOf(play, other) - Math.abs(other.body.x - x)));
  return minBy(positions, crowding) ?? { x: body.x, y: body.y };
}

/** Each stays where it stands if it can; one that overlaps or is far off gets a position in view. */
export function choosePositions(play: Play, duel: Duel): void {
  const { gapPx, spacingPx, farthestPx } = play.content.rules.duel.staging;
  const { avatar } = play.place;
  const { body } = avatar;
  const middle = focusOf(play, duel) ?? body;
  // Near a wall the monsters come round to the open side.
  const isNearMiddle = Math.abs(middle.x - body.x) < gapPx;
  avatar.facing = sideOf(body, isNearMiddle ? monsterOf(play, nth(duel.enemies, 1)).body : middle);
  let nearest = gapPx - spacingPx / 2;
  for (const [index, enemy] of duel.enemies.entries()) {
    const monster = monsterOf(play, enemy);
    const bulk = bulkOf(play, monster);
    const farthest = farthestPx - (duel.enemies.length - 1 - index) * spacingPx;
    const away = Math.max(nearest + bulk, Math.min(farthest, (monster.body.x - body.x) * avatar.facing));
    enemy.position = { x: body.x + avatar.facing * away, y: body.y };
    nearest = away + spacingPx + bulk;
  }
}
