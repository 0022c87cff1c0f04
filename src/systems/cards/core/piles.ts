import type { Duel, DuelCard, TableCard } from '../../../entities/index.ts';
import type { Core } from './core.ts';
import { faceAt, ownerOf } from './faces.ts';

/** Shuffled, with an active brought to the top if none would be in the opening hand. */
export function openingPile(core: Core, deck: readonly TableCard[]): DuelCard[] {
  const { content } = core;
  const pile = core.shuffle(deck.map((card, uid) => ({ uid, ...card })));
  const firstActive = pile.findIndex(({ id }) => content.actives.has(ownerOf(content, id)));
  if (firstActive >= core.stats.handSize) pile.unshift(...pile.splice(firstActive, 1));
  return pile;
}

function roomInHand({ content }: Core, duel: Duel): number {
  return Math.max(0, content.rules.duel.maxHand - duel.hand.length);
}

/** What a full hand has no room for stays in the pile. */
export function drawCards(core: Core, duel: Duel, most: number): void {
  const wanted = Math.min(most, roomInHand(core, duel));
  const drawn = duel.drawPile.splice(0, wanted);
  if (drawn.length < wanted && duel.discardPile.length > 0) {
    duel.drawPile = core.shuffle(duel.discardPile.splice(0));
    core.emit({ type: 'deckShuffled' });
    drawn.push(...duel.drawPile.splice(0, wanted - drawn.length));
  }
  duel.hand.push(...drawn);
  core.emit({ type: 'cardsDrawn', count: drawn.length });
}

export function toHand(core: Core, duel: Duel, card: DuelCard): void {
  (roomInHand(core, duel) > 0 ? duel.hand : duel.discardPile).push(card);
}

/** For this duel only. */
export function addCard(core: Core, duel: Duel, id: string): void {
  const uid = duel.nextUid++;
  toHand(core, duel, { uid, id, level: 1 });
  core.emit({ type: 'cardAdded', uid, card: id });
}

export function exhaustFromHand(core: Core, duel: Duel, cards: readonly DuelCard[]): void {
  for (const card of cards) {
    duel.hand.splice(duel.hand.indexOf(card), 1);
    duel.exhaustPile.push(card);
    core.emit({ type: 'cardExhausted', uid: card.uid, card: card.id });
  }
}

/** Where a card goes once it has been played. */
export function putAway(core: Core, duel: Duel, card: DuelCard): void {
  const { exhaust, type, returns } = faceAt(core.content, card);
  if (type === 'Power') duel.powers.push(card);
  if (exhaust) core.emit({ type: 'cardExhausted', uid: card.uid, card: card.id });
  if (exhaust || type === 'Power') duel.exhaustPile.push(card);
  else if (duel.played.filter((uid) => uid === card.uid).length <= returns) toHand(core, duel, card);
  else duel.discardPile.push(card);
}

/** The dearest that would be discarded, the leftmost of equals. A curse is never kept. */
function keptByPerk({ content, stats }: Core, hand: readonly DuelCard[]): DuelCard[] {
  if (stats.retainCards === 0) return [];
  return hand
    .filter((card) => !faceAt(content, card).retain && !content.cards.find(card.id)?.curse)
    .sort((a, b) => faceAt(content, b).cost - faceAt(content, a).cost)
    .slice(0, stats.retainCards);
}

export function discardHand(core: Core, duel: Duel): void {
  const kept = keptByPerk(core, duel.hand);
  for (const card of duel.hand.splice(0)) {
    (faceAt(core.content, card).retain || kept.includes(card) ? duel.hand : duel.discardPile).push(card);
  }
}

/** Every card of the duel but those in the draw pile. */
export function cardsDrawn({ hand, discardPile, exhaustPile }: Duel): DuelCard[] {
  return [...hand, ...discardPile, ...exhaustPile];
}

/** The cards played this turn, in order. */
export function cardsPlayed(duel: Duel): TableCard[] {
  const all = [...cardsDrawn(duel), ...duel.drawPile];
  return duel.played.flatMap((played) => all.filter(({ uid }) => uid === played).map(({ uid: _, ...card }) => card));
}
