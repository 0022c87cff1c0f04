/** What cards can do with the familiars in a duel's piles. */

import type { Content } from '../../../content/index.ts';
import type { Duel } from '../../../entities/index.ts';
import type { Core } from './core.ts';
import { exhaustFromHand, toHand } from './piles.ts';

export function isFamiliar({ cards }: Content, id: string): boolean {
  return cards.find(id)?.familiar === true;
}

/** Brings one to the hand, from the draw pile or else the discards. */
export function callFamiliar(core: Core, duel: Duel): void {
  const card = [...duel.drawPile, ...duel.discardPile].find(({ id }) => isFamiliar(core.content, id));
  if (!card) return;
  const pile = duel.drawPile.includes(card) ? duel.drawPile : duel.discardPile;
  pile.splice(pile.indexOf(card), 1);
  toHand(core, duel, card);
  core.emit({ type: 'cardsDrawn', count: 1 });
}

/** Exhausts the leftmost one in the hand. */
export function spendFamiliar(core: Core, duel: Duel): void {
  exhaustFromHand(core, duel, duel.hand.filter(({ id }) => isFamiliar(core.content, id)).slice(0, 1));
}
