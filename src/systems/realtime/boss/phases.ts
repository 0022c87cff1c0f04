import { type Stance, stanceOf } from '../../../content/index.ts';
import type { Monster } from '../../../entities/index.ts';
import { ticks } from '../../../rules/units.ts';
import { holds } from '../../conditions.ts';
import { emit, type Play } from '../../sim.ts';
import { canHeal, isInState, monsterMiddle } from '../combat/index.ts';
import { raiseMinions, strikeUnannounced } from '../monsters/index.ts';
import { grow } from './growth.ts';

const SECOND_TICKS = ticks(1000);

/** The first later phase whose conditions hold begins, with its first attack. */
function advancePhase(play: Play, boss: Monster): void {
  const facts = { healthPercent: (100 * boss.health) / boss.maxHealth, night: play.run.night };
  const { phases } = play.content.bosses.get(boss.kind);
  const index = phases.findIndex(({ when }, index) => index >= boss.bossPhase && holds(when, facts));
  const phase = phases[index];
  if (!phase) return;
  Object.assign(boss, { bossPhase: index + 1, attackTurn: 0 });
  emit(play, 'bossEnraged', { id: boss.id, monster: boss.kind, ...monsterMiddle(boss), phase: boss.bossPhase });
  if (phase.summons.length > 0) raiseMinions(play, boss, phase.summons);
}

function mend(play: Play, boss: Monster, { afterMs, perSecond }: NonNullable<Stance['mends']>): void {
  const overdue = play.world.tick - (boss.hurtAtTick ?? play.world.tick) - ticks(afterMs);
  const amount = Math.min(perSecond, boss.maxHealth - boss.health);
  if (overdue < 0 || overdue % SECOND_TICKS !== 0 || amount <= 0 || !canHeal(play.content, boss)) return;
  boss.health += amount;
  emit(play, 'monsterHealed', { id: boss.id, ...monsterMiddle(boss) });
}

/** Each tick of a boss's fight. */
export function runPhase(play: Play, boss: Monster): void {
  advancePhase(play, boss);
  const stance = stanceOf(play.content, boss);
  if (stance?.mends) mend(play, boss, stance.mends);
  grow(play, boss);
  const weather = stance?.weather;
  if (weather && play.world.tick % ticks(weather.everyMs) === 0 && isInState(play, boss, weather.while)) {
    strikeUnannounced(play, boss, weather.attack);
  }
}
