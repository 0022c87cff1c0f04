/** What cards can do with the familiars in a duel's piles. */
import type { Content } from '../../../content/index.ts';
import type { Duel, DuelCard } from '../../../entities/index.ts';
import type { Core } from './core.ts';
import { toHand } from './piles.ts';

export function isFamiliar({ cards }: Content, id: string): boolean {
  return cards.find(id)?.familiar === true;
}

function takeFirst({ content }: Core, piles: readonly DuelCard[][]): DuelCard | undefined {
  for (const pile of piles) {
    const index = pile.findIndex(({ id }) => isFamiliar(content, id));
    if (index >= 0) return pile.splice(index, 1)[0];
  }
  return undefined;
}

/** Brings one to the hand, from the draw pile or else the discards. */
export function callFamiliar(core: Core, duel: Duel): DuelCard | undefined {
  const card = takeFirst(core, [duel.drawPile, duel.discardPile]);
  if (!card) return undefined;
  toHand(core, duel, card);
  core.emit({ type: 'cardsDrawn', count: 1 });
  return card;
}

/** Exhausts the leftmost one in the hand. */
export function spendFamiliar(core: Core, duel: Duel): DuelCard | undefined {
  const card = takeFirst(core, [duel.hand]);
  if (!card) return undefined;
  duel.exhaustPile.push(card);
  core.emit({ type: 'cardExhausted', uid: card.uid, card: card.id });
  return card;
}
