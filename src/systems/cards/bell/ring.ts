import { noSteering, noteFound, type Refusal } from '../../../entities/index.ts';
import { heroMiddle } from '../../place/movement/index.ts';
import { emit, type Play } from '../../sim.ts';
import { createDuel, deckFor } from '../core/index.ts';
import { statusesIntoDuel } from '../echo/index.ts';
import { WorldCore } from '../effects/index.ts';
import { calledEnemy, callsOf, hasMonsterInReach, monstersInReach } from './calls.ts';
import { isFull } from './charge.ts';
import { restorePile } from './pile.ts';

export function whyNotRing(play: Play): Refusal | null {
  if (!isFull(play.run)) return 'bellNotFull';
  return hasMonsterInReach(play) ? null : 'noOneToCall';
}

/** Stops time for one turn of cards. The room stays just as it is, shots in the air and all. */
export function ringBell(play: Play): Refusal | null {
  const refusal = whyNotRing(play);
  if (refusal) return refusal;
  const { content, place, run, world } = play;
  const room = place.encounter?.room ?? place.roomId;
  const calls = callsOf(play, monstersInReach(play));
  const enemies = calls.map((call) => calledEnemy(play, call));
  const duel = createDuel(new WorldCore(play), { kind: 'bell', room }, enemies, deckFor(content, run.build));
  Object.assign(duel.hero, statusesIntoDuel(play, 'hero'));
  restorePile(play, duel);
  run.duel = duel;
  run.bell.charge = 0;
  run.bell.widened = 0;
  // The run that led up to the ring must not be the steer that ends it.
  Object.assign(place.avatar.steering, noSteering());
  for (const { id } of run.build.deck) noteFound(world, id);

  const called = enemies.map(({ id, monster, standsFor }) => ({ id, monster, standsFor: [...standsFor] }));
  emit(play, 'bellRung', { ...heroMiddle(play), room, called });
  emit(play, 'duelStarted', { kind: 'bell', monsters: enemies.map(({ id }) => id) });
  for (const { monster } of calls)
    emit(play, 'monsterCalled', { id: monster.id, x: monster.body.x, y: monster.body.y });
  return null;
}
