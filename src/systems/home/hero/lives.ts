import type { Cause } from '../../../entities/index.ts';
import { emit, type Play, type Stage } from '../../sim.ts';
import { perkOf } from './perks.ts';
import { statsOf } from './stats.ts';

export function isAlive({ hero, run }: Play): boolean {
  return hero.spirit > 0 && run.quarters > 0;
}

export function loseQuarters(play: Play, quarters: number, cause: Cause): void {
  const { run } = play;
  run.quarters = Math.max(0, run.quarters - quarters);
  emit(play, 'heroHurt', { quarters, left: run.quarters });
  if (run.quarters === 0) emit(play, 'heroDied', { cause });
}

export function healQuarters(play: Play, most: number): void {
  const { run } = play;
  const quarters = Math.min(most, run.maxQuarters - run.quarters);
  if (quarters === 0) return;
  run.quarters += quarters;
  emit(play, 'heroHealed', { quarters, left: run.quarters });
}

/** What is left of a blow on Spirit once a mana shield has paid its share. */
function pastManaShield(play: Play, blow: number): number {
  const amount = Math.min(play.hero.mana, Math.floor((blow * perkOf(play, 'manaShieldPercent')) / 100));
  play.hero.mana -= amount;
  if (amount > 0) emit(play, 'manaSpent', { amount });
  return blow - amount;
}

export function loseSpirit(play: Play, blow: number, cause: Cause): void {
  const { hero } = play;
  const damage = pastManaShield(play, blow);
  hero.spirit = Math.max(0, hero.spirit - damage);
  emit(play, 'spiritHurt', { damage, left: hero.spirit, cause });
  if (hero.spirit === 0) emit(play, 'heroDied', { cause });
}

export function healSpirit(play: Stage, most: number): void {
  const { hero } = play;
  const amount = Math.min(most, statsOf(play.content, hero).maxSpirit - hero.spirit);
  if (amount <= 0) return;
  hero.spirit += amount;
  emit(play, 'spiritHealed', { amount, left: hero.spirit });
}
