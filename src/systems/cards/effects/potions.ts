import type { CommandOf, Refusal } from '../../../entities/index.ts';
import { emit, type Play } from '../../sim.ts';
import { makeMove } from '../core/index.ts';
import { hasFoeInRange } from '../echo/index.ts';
import { whyNotApply } from './refusals.ts';
import { WorldCore } from './worldCore.ts';

export function whyNotDrink(play: Play, index: number): Refusal | null {
  const { build, duel } = play.run;
  const potion = build.potions[index];
  if (potion === undefined) return 'noSuchChoice';
  if (duel && duel.phase !== 'hero') return 'notNow';
  const { effects, fight } = play.content.potions.get(potion);
  if (duel || !fight) return whyNotApply(play, effects);
  return hasFoeInRange(play) ? whyNotApply(play, fight) : 'onlyInFight';
}

export function drinkPotion(play: Play, command: CommandOf<'drinkPotion'>): Refusal | null {
  return whyNotDrink(play, command.index) ?? makeMove(new WorldCore(play), command);
}

export function discardPotion(play: Play, { index }: CommandOf<'discardPotion'>): Refusal | null {
  const { potions } = play.run.build;
  if (potions[index] === undefined) return 'noSuchChoice';
  for (const potion of potions.splice(index, 1)) emit(play, 'potionDiscarded', { potion });
  return null;
}
