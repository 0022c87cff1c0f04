import { isFighting } from '../../../entities/index.ts';
import { ticks } from '../../../rules/units.ts';
import { cancelAttacks } from '../../realtime/combat/index.ts';
import { emit, type Play } from '../../sim.ts';

/** After the turn the room waits for the player, with nothing left in the air and a moment's grace to come. */
export function stopTime(play: Play): void {
  const grace = ticks(play.content.rules.bell.graceMs);
  play.run.bell.isTimeStopped = true;
  cancelAttacks(play);
  for (const monster of play.place.monsters.filter(isFighting)) {
    monster.cooldownTicks = Math.max(monster.cooldownTicks, grace);
  }
}

/** At the first steer, jump or drop. With no monster left there is nothing to get ready for. */
export function resumeTime(play: Play): void {
  const { avatar, monsters } = play.place;
  const { move, jumpPressed, dropPressed } = avatar.steering;
  const isSteered = move !== 0 || jumpPressed || dropPressed;
  if (!isSteered && monsters.some((monster) => isFighting(monster) && monster.health > 0)) return;
  play.run.bell.isTimeStopped = false;
  emit(play, 'timeResumed', {});
}
