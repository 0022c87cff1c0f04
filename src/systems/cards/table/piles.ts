import { type Duel, type DuelCard, noteFound } from '../../../entities/index.ts';
import { shuffled } from '../../../rules/rng.ts';
import { emit, type Play } from '../../sim.ts';
import { deckFor, faceAt, ownerOf } from './faces.ts';

/** Shuffled, with an active brought to the top if none would be in the opening hand. */
export function openingPile({ content, run }: Play): DuelCard[] {
  const cards = deckFor(content, run.build).map((card, uid) => ({ uid, ...card }));
  const pile = shuffled(run.rng.deck, cards);
  const firstActive = pile.findIndex(({ id }) => content.actives.has(ownerOf(content, id)));
  if (firstActive >= content.rules.duel.handSize) pile.unshift(...pile.splice(firstActive, 1));
  return pile;
}

function roomInHand({ content }: Play, duel: Duel): number {
  return Math.max(0, content.rules.duel.maxHand - duel.hand.length);
}

/** What a full hand has no room for stays in the pile. */
export function drawCards(play: Play, duel: Duel, most: number): void {
  const wanted = Math.min(most, roomInHand(play, duel));
  const drawn = duel.drawPile.splice(0, wanted);
  if (drawn.length < wanted && duel.discardPile.length > 0) {
    duel.drawPile = shuffled(play.run.rng.deck, duel.discardPile.splice(0));
    emit(play, 'deckShuffled', {});
    drawn.push(...duel.drawPile.splice(0, wanted - drawn.length));
  }
  duel.hand.push(...drawn);
  emit(play, 'cardsDrawn', { count: drawn.length });
}

function toHand(play: Play, duel: Duel, card: DuelCard): void {
  (roomInHand(play, duel) > 0 ? duel.hand : duel.discardPile).push(card);
}

/** For this duel only. */
export function addCard(play: Play, duel: Duel, id: string): void {
  const uid = duel.nextUid++;
  toHand(play, duel, { uid, id, level: 1 });
  noteFound(play.world, id);
  emit(play, 'cardAdded', { uid, card: id });
}

/** Where a card goes once it has been played. */
export function putAway(play: Play, duel: Duel, card: DuelCard): void {
  const { exhaust, triggers, returns } = faceAt(play.content, card);
  if (triggers.length > 0) duel.powers.push({ card, triggers });
  if (exhaust) emit(play, 'cardExhausted', { uid: card.uid, card: card.id });
  if (exhaust || triggers.length > 0) duel.exhaustPile.push(card);
  else if (duel.played.filter((uid) => uid === card.uid).length <= returns) toHand(play, duel, card);
  else duel.discardPile.push(card);
}

export function discardHand({ content }: Play, duel: Duel): void {
  const kept = duel.hand.filter((card) => faceAt(content, card).retain);
  duel.discardPile.push(...duel.hand.filter((card) => !kept.includes(card)));
  duel.hand = kept;
}
