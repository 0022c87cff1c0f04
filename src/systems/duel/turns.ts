import { type Intent, nth } from '../../content/index.ts';
import type { Duel, Enemy } from '../../entities/index.ts';
import { clamp } from '../../rules/geometry.ts';
import { ticks } from '../../rules/units.ts';
import { isAlive, perkOf, statsOf } from '../hero/index.ts';
import { emit, type Play } from '../sim.ts';
import { drawCards } from './deck.ts';
import { applyEffects } from './effects.ts';
import { attackOn, damageEnemy, damageHero, gainBlock, intentOf, livingEnemies, wearOffStatuses } from './fighters.ts';
import { payOut } from './reward.ts';
import { takePlaces } from './staging.ts';

const INTENTS: Record<Intent['kind'], (play: Play, duel: Duel, enemy: Enemy, value: number) => void> = {
  Attack(play, duel, enemy, value) {
    damageHero(play, duel, enemy, attackOn(play, duel.hero, value));
    const { thorns } = duel.hero.statuses;
    if (thorns && isAlive(play)) damageEnemy(play, duel, enemy, thorns);
  },
  Defend: (play, _, enemy, value) => gainBlock(play, enemy.id, enemy, value),
};

function enterPhase(duel: Duel, phase: Duel['phase']): void {
  duel.phase = phase;
  duel.phaseTicks = 0;
}

export function checkVictory(duel: Duel): void {
  if (livingEnemies(duel).length === 0) enterPhase(duel, 'won');
}

function startTurn(play: Play, duel: Duel): void {
  const { energy, handSize } = play.content.rules.duel;
  if (duel.round > 0) duel.hero.block = 0;
  duel.round += 1;
  duel.energy = energy;
  enterPhase(duel, 'hero');
  emit(play, 'turnStarted', { round: duel.round });
  drawCards(play, duel, handSize);
}

function openDuel(play: Play, duel: Duel): void {
  const { aboveGuard, max } = play.content.rules.duel.startingBlock;
  duel.hero.block = clamp(statsOf(play.content, play.hero).guard - aboveGuard, 0, max) + perkOf(play, 'duelBlock');
  startTurn(play, duel);
  for (const { id, level } of play.run.build.passives) {
    applyEffects(play, duel, nth(play.content.passives.get(id).levels, level).duelStart);
  }
  checkVictory(duel);
}

export function passTurn(play: Play, duel: Duel): void {
  duel.discardPile.push(...duel.hand.splice(0));
  wearOffStatuses(duel.hero);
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
  const { kind, value } = intentOf(enemy);
  duel.toAct = duel.toAct.filter((id) => id !== enemy.id);
  duel.phaseTicks = 0;
  emit(play, 'enemyActed', { id: enemy.id, intent: kind });
  INTENTS[kind](play, duel, enemy, value);
  enemy.intentIndex = (enemy.intentIndex + 1) % enemy.intents.length;
  wearOffStatuses(enemy);
  checkVictory(duel);
}

/** One tick of whatever the duel is doing by itself. */
export function advanceDuel(play: Play): void {
  const { duel } = play.run;
  if (!duel) return;
  const { enemyActionMs, victoryMs } = play.content.rules.duel.pacing;
  duel.phaseTicks += 1;
  if (duel.phase === 'opening' && takePlaces(play, duel)) openDuel(play, duel);
  else if (duel.phase === 'enemies' && duel.phaseTicks >= ticks(enemyActionMs)) letNextEnemyAct(play, duel);
  else if (duel.phase === 'won' && duel.phaseTicks >= ticks(victoryMs)) payOut(play, duel);
}
