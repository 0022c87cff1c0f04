import { nth } from '../../../content/index.ts';
import { type Duel, type Enemy, enterState, noSteering } from '../../../entities/index.ts';
import { approach, distance, type Point, sideOf } from '../../../rules/geometry.ts';
import { px, TICK_SECONDS, ticks } from '../../../rules/units.ts';
import { followHero, moveHero } from '../../place/movement/index.ts';
import type { Play } from '../../sim.ts';
import { choosePositions, focusOf, monsterOf } from './positions.ts';

/** Brings the hero down to the monsters' floor and up to them. Returns whether the hero now stands still. */
function approachLineup(play: Play, duel: Duel, first: Point): boolean {
  const { gapPx, approachMs } = play.content.rules.duel.staging;
  const { body } = play.place.avatar;
  // Dropping ends a tile early, or it would go on through a hatch in that floor.
  const isAbove = body.y <= (focusOf(play, duel) ?? first).y - px(1);
  const goesOn = duel.phaseTicks < ticks(approachMs) && Math.abs(first.x - body.x) > gapPx;
  moveHero(play, { ...noSteering(), move: goesOn ? sideOf(body, first) : 0, dropHeld: isAbove });
  followHero(play);
  return !goesOn && body.grounded && body.vx === 0;
}

function stepToPosition(play: Play, enemy: Enemy, position: Point): boolean {
  const monster = monsterOf(play, enemy);
  const { body } = monster;
  const stride = px(play.content.rules.duel.staging.stepSpeed) * TICK_SECONDS;
  const hasArrived = distance(body, position) <= stride;
  body.x = hasArrived ? position.x : approach(body.x, position.x, stride);
  body.y = hasArrived ? position.y : approach(body.y, position.y, stride);
  monster.facing = sideOf(body, hasArrived ? play.place.avatar.body : position);
  enterState(monster, hasArrived ? 'idle' : 'run');
  return hasArrived;
}

/** One tick of the fighters taking their places. Returns whether all have. */
export function takePlaces(play: Play, duel: Duel): boolean {
  const first = nth(duel.enemies, 1);
  if (!first.position) {
    if (approachLineup(play, duel, monsterOf(play, first).body)) choosePositions(play, duel);
    return false;
  }
  return duel.enemies.map((enemy) => enemy.position && stepToPosition(play, enemy, enemy.position)).every(Boolean);
}
