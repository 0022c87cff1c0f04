import type { Cause } from '../../../entities/index.ts';
import { emit, type Play, record, type Stage } from '../../sim.ts';
import { perkOf } from './perks.ts';
import { maxSpiritOf } from './sheet.ts';
import { drainSpirit, restoreSpirit, type SpiritOwner } from './spirit.ts';

export function isAlive({ hero, run }: { hero: { spirit: number }; run: { quarters: number } }): boolean {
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

function ownerOf(stage: Stage): SpiritOwner {
  return { hero: stage.hero, emit: (event) => record(stage, event) };
}

export function loseSpirit(play: Play, blow: number, cause: Cause): void {
  drainSpirit(ownerOf(play), blow, perkOf(play, 'manaShieldPercent'), cause);
}

export function healSpirit(stage: Stage, most: number): void {
  restoreSpirit(ownerOf(stage), most, maxSpiritOf(stage.content, stage.hero).total);
}
