import { nth } from '../../content/index.ts';
import { type Duel, type Enemy, enterState, noSteering } from '../../entities/index.ts';
import { approach, distance, type Point, sideOf } from '../../rules/geometry.ts';
import { px, TICK_SECONDS, ticks } from '../../rules/units.ts';
import { followHero, moveHero } from '../movement/index.ts';
import type { Play } from '../sim.ts';
import { monsterOf } from './fighters.ts';

/** Brings the hero down to the monsters' floor and up to them. Returns whether the hero now stands still. */
function approachLineup(play: Play, duel: Duel, first: Point): boolean {
  const { gapPx, approachMs } = play.content.rules.duel.staging;
  const { body } = play.place.avatar;
  // Dropping ends a tile early, or it would go on through a hatch in that floor.
  const isAbove = body.y <= (play.place.map.rooms[duel.room]?.focus ?? first).y - px(1);
  const goesOn = duel.phaseTicks < ticks(approachMs) && Math.abs(first.x - body.x) > gapPx;
  moveHero(play, { ...noSteering(), move: goesOn ? sideOf(body, first) : 0, dropHeld: isAbove });
  followHero(play);
  return !goesOn && body.grounded && body.vx === 0;
}

/** Each stays where it stands if it can; one that overlaps or is far off gets a mark in view. */
function chooseMarks(play: Play, duel: Duel): void {
  const { gapPx, spacingPx, farthestPx } = play.content.rules.duel.staging;
  const { avatar } = play.place;
  const { body } = avatar;
  const room = play.place.map.rooms[duel.room];
  const middle = room?.focus ?? body;
  // Near a wall the monsters come round to the open side.
  const isNearMiddle = Math.abs(middle.x - body.x) < gapPx;
  avatar.facing = sideOf(body, isNearMiddle ? monsterOf(play, nth(duel.enemies, 1)).body : middle);
  let nearest = gapPx - spacingPx / 2;
  for (const [index, enemy] of duel.enemies.entries()) {
    const monster = monsterOf(play, enemy);
    // One that is broader than half the spacing needs that much more room on each side.
    const bulk = Math.max(0, monster.size.w - spacingPx / 2);
    const farthest = farthestPx - (duel.enemies.length - 1 - index) * spacingPx;
    const away = Math.max(nearest + bulk, Math.min(farthest, (monster.body.x - body.x) * avatar.facing));
    enemy.mark = { x: body.x + avatar.facing * away, y: body.y };
    nearest = away + spacingPx + bulk;
  }
}

function stepToMark(play: Play, enemy: Enemy, mark: Point): boolean {
  const monster = monsterOf(play, enemy);
  const { body } = monster;
  const stride = px(play.content.rules.duel.staging.stepSpeed) * TICK_SECONDS;
  const hasArrived = distance(body, mark) <= stride;
  body.x = hasArrived ? mark.x : approach(body.x, mark.x, stride);
  body.y = hasArrived ? mark.y : approach(body.y, mark.y, stride);
  monster.facing = sideOf(body, hasArrived ? play.place.avatar.body : mark);
  enterState(monster, hasArrived ? 'idle' : 'run');
  return hasArrived;
}

/** One tick of the fighters taking their places. Returns whether all have. */
export function takePlaces(play: Play, duel: Duel): boolean {
  const first = nth(duel.enemies, 1);
  if (!first.mark) {
    if (approachLineup(play, duel, monsterOf(play, first).body)) chooseMarks(play, duel);
    return false;
  }
  return duel.enemies.map((enemy) => enemy.mark && stepToMark(play, enemy, enemy.mark)).every(Boolean);
}
