/** What enemies' rules do to the hero's hand and piles. */
import type { IntentOf } from '../../../content/index.ts';
import type { Duel, DuelCard, Enemy } from '../../../entities/index.ts';
import { minBy } from '../../../rules/geometry.ts';
import type { Core } from './core.ts';
import { faceAt } from './faces.ts';
import { toHand } from './piles.ts';

/** Of equals, the leftmost. */
function takeDearest({ content }: Core, duel: Duel): DuelCard | undefined {
  const dearest = minBy(duel.hand, (card) => -faceAt(content, card).cost);
  if (dearest) duel.hand.splice(duel.hand.indexOf(dearest), 1);
  return dearest;
}

/** A stolen card lies in the exhaust pile, so that every card of a duel is always in one of its piles. */
export function steal(core: Core, duel: Duel, thief: Enemy, { from, most }: IntentOf<'Steal'>): void {
  if (thief.hp === 0 || thief.stolen.length >= most) return;
  const card = from === 'hand' ? takeDearest(core, duel) : duel.drawPile.shift();
  if (!card) return;
  duel.exhaustPile.push(card);
  thief.stolen = [...thief.stolen, card.uid];
  core.emit({ type: 'cardMoved', id: thief.id, card: card.id, how: 'stolen' });
}

export function returnStolen(core: Core, duel: Duel, thief: Enemy): void {
  for (const uid of thief.stolen) {
    const index = duel.exhaustPile.findIndex((card) => card.uid === uid);
    for (const card of index < 0 ? [] : duel.exhaustPile.splice(index, 1)) {
      toHand(core, duel, card);
      core.emit({ type: 'cardMoved', id: thief.id, card: card.id, how: 'returned' });
    }
  }
  thief.stolen = [];
}

export function discardDearest(core: Core, duel: Duel, by: Enemy, { value }: IntentOf<'Discard'>): void {
  for (let left = value; left > 0; left--) {
    const card = takeDearest(core, duel);
    if (!card) return;
    duel.discardPile.push(card);
    core.emit({ type: 'cardMoved', id: by.id, card: card.id, how: 'discarded' });
  }
}

export function clog(core: Core, duel: Duel, by: Enemy, { value, card: id, pile }: IntentOf<'Clog'>): void {
  for (let left = value; left > 0; left--) {
    const card = { uid: duel.nextUid++, id, level: 1 };
    if (pile === 'hand') toHand(core, duel, card);
    else duel[pile].unshift(card);
    core.emit({ type: 'cardMoved', id: by.id, card: id, how: 'planted' });
  }
}
