import { nth } from '../../../content/index.ts';
import { bodyAt, type Duel, type Enemy, enterState, noSteering, restedLegs } from '../../../entities/index.ts';
import { approach, distance, type Point, sideOf } from '../../../rules/geometry.ts';
import { px, TICK_SECONDS, ticks } from '../../../rules/units.ts';
import { followHero, moveHero } from '../../place/movement/index.ts';
import { emit, type Play } from '../../sim.ts';
import { chooseBellPositions, choosePositions, monsterOf, openFloor } from './positions.ts';

/** The hero stands at the bell. A monster that cannot walk to its position is drawn there out of the air. */
function gatherAtBell(play: Play, duel: Duel): void {
  const { avatar, fixtures } = play.place;
  const bell = fixtures.find(({ kind, room }) => kind === 'bell' && room === duel.room) ?? avatar.body;
  Object.assign(avatar.body, bodyAt(bell));
  avatar.legs = restedLegs();
  chooseBellPositions(play, duel);
  for (const enemy of duel.enemies) {
    const { body } = monsterOf(play, enemy);
    const position = enemy.position ?? body;
    const side = sideOf(position, body);
    if (body.y === position.y && Math.abs(body.x - position.x) <= openFloor(play, position, side)) continue;
    Object.assign(body, bodyAt(position));
    emit(play, 'monsterCalled', { id: enemy.id, x: position.x, y: position.y });
  }
}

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
    if (duel.kind === 'bell') gatherAtBell(play, duel);
    else if (approachLineup(play, duel, monsterOf(play, first).body)) choosePositions(play, duel);
    return false;
  }
  return duel.enemies.map((enemy) => enemy.position && stepToPosition(play, enemy, enemy.position)).every(Boolean);
}
