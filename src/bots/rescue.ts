/** What a thinking player does in real time when the hearts run low. */

import { type Content, needsDuel } from '../content/index.ts';
import type { Command } from '../entities/index.ts';
import { savesPotions } from './pursuit.ts';
import type { View } from './view.ts';

const DRINKS_AT_QUARTERS = 2;

/** So many in sight are a horde. */
const CROWD = 5;

/** A cure, or else a potion that works on a horde. */
export function cureAtHand({ potions }: Content, view: View): Command[] {
  const { quarters, maxQuarters, build, monsters } = view;
  if (quarters > DRINKS_AT_QUARTERS || quarters === maxQuarters || savesPotions(view)) return [];
  const cure = build.potions.findIndex((id) => {
    const { effects } = potions.get(id);
    return effects.some(({ kind }) => kind === 'quarters') && !effects.some(needsDuel);
  });
  const index = cure < 0 && monsters.length >= CROWD ? build.potions.findIndex((id) => potions.get(id).fight) : cure;
  return index < 0 ? [] : [{ type: 'drinkPotion', index }];
}
