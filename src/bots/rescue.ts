/** What a thinking player does in real time when the hearts run low. */
import { type Content, needsDuel } from '../content/index.ts';
import type { Command } from '../entities/index.ts';
import type { View } from './view.ts';

const DRINKS_AT_QUARTERS = 2;

export function cureAtHand({ potions }: Content, { quarters, maxQuarters, build }: View): Command[] {
  if (quarters > DRINKS_AT_QUARTERS || quarters === maxQuarters) return [];
  const index = build.potions.findIndex((id) => {
    const { effects } = potions.get(id);
    return effects.some(({ kind }) => kind === 'quarters') && !effects.some(needsDuel);
  });
  return index < 0 ? [] : [{ type: 'drinkPotion', index }];
}
