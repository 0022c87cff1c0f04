/** The bell's draw pile lasts from ring to ring. It is kept as the cards that have left it, since the deck changes in between. */
import type { Duel, TableCard } from '../../../entities/index.ts';
import type { Play } from '../../sim.ts';
import { cardsDrawn, deckFor } from '../core/index.ts';

function nameOf({ id, upgraded }: TableCard): string {
  return upgraded ? `${id}+` : id;
}

/** What earlier rings drew starts in the discard pile. */
export function restorePile({ run }: Play, duel: Duel): void {
  for (const name of run.bell.drawn) {
    const index = duel.drawPile.findLastIndex((card) => nameOf(card) === name);
    if (index >= 0) duel.discardPile.push(...duel.drawPile.splice(index, 1));
  }
}

/** Cards that were added for the turn go with it. Those exhausted come back with the next shuffle. */
export function keepPile({ content, run }: Play, duel: Duel): void {
  const dealt = deckFor(content, run.build).length;
  run.bell.drawn = cardsDrawn(duel)
    .filter(({ uid }) => uid < dealt)
    .map(nameOf);
}
