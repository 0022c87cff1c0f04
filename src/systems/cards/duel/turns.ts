import type { Duel, Fighter } from '../../../entities/index.ts';
import { clamp } from '../../../rules/geometry.ts';
import { ticks } from '../../../rules/units.ts';
import { isAlive, perkOf, statsNow } from '../../home/hero/index.ts';
import { emit, type Play } from '../../sim.ts';
import { burnEnemy, burnHero, discardHand, drawCards, intentOf, livingEnemies, wearOff } from '../table/index.ts';
import { carryOut } from './intents.ts';
import { closeDuel } from './reward.ts';
import { takePlaces } from './staging.ts';

function enterPhase(duel: Duel, phase: Duel['phase']): void {
  duel.phase = phase;
  duel.phaseTicks = 0;
}

export function checkVictory({ run: { duel } }: Play): void {
  if (duel && duel.phase !== 'won' && livingEnemies(duel).length === 0) enterPhase(duel, 'won');
}

/** These count down as their owner's turn ends. Strength and Thorns last the duel. */
function endTurnOf(fighter: Fighter): void {
  wearOff(fighter, 'vulnerable');
  wearOff(fighter, 'daunted');
}

function startTurn(play: Play, duel: Duel): void {
  const { energy, handSize, startingBlock } = play.content.rules.duel;
  const fromGuard = clamp(statsNow(play).guard - startingBlock.aboveGuard, 0, startingBlock.max);
  duel.hero.block = duel.round === 0 ? fromGuard + perkOf(play, 'duelBlock') : 0;
  duel.round += 1;
  duel.energy = energy;
  duel.played = [];
  enterPhase(duel, 'hero');
  emit(play, 'turnStarted', { round: duel.round });
  drawCards(play, duel, handSize);
}

export function passTurn(play: Play, duel: Duel): void {
  discardHand(play, duel);
  burnHero(play, duel);
  endTurnOf(duel.hero);
  for (const enemy of duel.enemies) enemy.block = 0;
  duel.toAct = livingEnemies(duel).map(({ id }) => id);
  enterPhase(duel, 'enemies');
  emit(play, 'turnEnded', {});
}

function letNextEnemyAct(play: Play, duel: Duel): void {
  const enemy = livingEnemies(duel).find(({ id }) => duel.toAct.includes(id));
  if (!enemy) {
    startTurn(play, duel);
    return;
  }
  duel.toAct = duel.toAct.filter((id) => id !== enemy.id);
  duel.phaseTicks = 0;
  burnEnemy(play, duel, enemy);
  if (enemy.hp === 0) return;
  carryOut(play, duel, enemy, intentOf(enemy));
  enemy.intentIndex = (enemy.intentIndex + 1) % enemy.intents.length;
  endTurnOf(enemy);
}

/** Whether the duel is going on by itself, with no choice to wait for. */
export function isPacing(play: Play): boolean {
  return play.run.duel !== null && play.run.duel.phase !== 'hero' && isAlive(play);
}

/** One tick of whatever the duel is doing by itself. */
export function advanceDuel(play: Play): void {
  const { duel } = play.run;
  if (!duel) return;
  const { enemyActionMs, victoryMs } = play.content.rules.duel.pacing;
  duel.phaseTicks += 1;
  if (duel.phase === 'opening' && takePlaces(play, duel)) startTurn(play, duel);
  else if (duel.phase === 'enemies' && duel.phaseTicks >= ticks(enemyActionMs)) letNextEnemyAct(play, duel);
  else if (duel.phase === 'won' && duel.phaseTicks >= ticks(victoryMs)) closeDuel(play, duel);
}
