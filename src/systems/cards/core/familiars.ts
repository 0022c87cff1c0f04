/** What cards can do with the familiars in a duel's piles. */
import type { Duel, DuelCard } from '../../../entities/index.ts';
import type { Core } from './core.ts';
import { toHand } from './piles.ts';

/** In all four piles. One that is face down to a bot is not counted. */
export function countFamiliars({ content }: Core, { drawPile, hand, discardPile, exhaustPile }: Duel): number {
  return [drawPile, hand, discardPile, exhaustPile].flat().filter(({ id }) => content.familiars.has(id)).length;
}

function takeFirst({ content }: Core, piles: readonly DuelCard[][]): DuelCard | undefined {
  for (const pile of piles) {
    const index = pile.findIndex(({ id }) => content.familiars.has(id));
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
