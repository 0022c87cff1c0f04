import type { CommandOf, Refusal } from '../../../entities/index.ts';
import { emit, type Play } from '../../sim.ts';
import { livingEnemies } from '../table/index.ts';
import { applyEffects, whyNotApply } from './apply.ts';

export function whyNotDrink(play: Play, index: number): Refusal | null {
  const { build, duel } = play.run;
  const potion = build.potions[index];
  if (potion === undefined) return 'noSuchChoice';
  return duel && duel.phase !== 'hero' ? 'notNow' : whyNotApply(play, play.content.potions.get(potion).effects);
}

/** It costs no energy. */
export function drinkPotion(play: Play, { index, target }: CommandOf<'drinkPotion'>): Refusal | null {
  const { build, duel } = play.run;
  const refusal = whyNotDrink(play, index);
  if (refusal) return refusal;
  if (duel && target !== undefined && !livingEnemies(duel).some(({ id }) => id === target)) return 'noSuchTarget';
  for (const potion of build.potions.splice(index, 1)) {
    emit(play, 'potionDrunk', { potion });
    applyEffects(play, play.content.potions.get(potion).effects, { source: potion, target });
  }
  return null;
}

export function discardPotion(play: Play, { index }: CommandOf<'discardPotion'>): Refusal | null {
  const { potions } = play.run.build;
  if (potions[index] === undefined) return 'noSuchChoice';
  for (const potion of potions.splice(index, 1)) emit(play, 'potionDiscarded', { potion });
  return null;
}
