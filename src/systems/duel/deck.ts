import { type CardFace, type Content, WEAPON } from '../../content/index.ts';
import type { Build, Duel, DuelCard, HeldCard } from '../../entities/index.ts';
import { growth } from '../../rules/duelMath.ts';
import { shuffled } from '../../rules/rng.ts';
import { emit, type Play } from '../sim.ts';

/** What a card does in a duel at its level. */
export function faceAt({ rules, actives, cards }: Content, { id, level }: HeldCard): CardFace {
  const { cost, type, effects } = actives.has(id)
    ? actives.get(id).duel
    : cards.get(id === WEAPON ? rules.duel.weaponCard : id);
  const scale = growth(level, rules.duel.growthPerLevel);
  return { cost, type, effects: effects.map((effect) => ({ ...effect, amount: Math.round(effect.amount * scale) })) };
}

/** The plain cards, each held active in place of one of them, and the techniques. */
export function deckFor({ rules: { duel } }: Content, build: Build): HeldCard[] {
  const plain = [...duel.starterDeck];
  for (const replaced of duel.replacedByActives.slice(0, build.actives.length)) {
    if (plain.includes(replaced)) plain.splice(plain.indexOf(replaced), 1);
  }
  return [
    ...build.actives.map(({ id, level }) => ({ id, level })),
    ...[...plain, ...build.techniques].map((id) => ({ id, level: id === duel.weaponCard ? build.weaponLevel : 1 })),
  ];
}

/** Shuffled, with an active brought to the top if none would be in the opening hand. */
export function openingPile({ content, run }: Play): DuelCard[] {
  const pile = shuffled(
    run.rng.deck,
    deckFor(content, run.build).map((card, uid) => ({ uid, ...card })),
  );
  const firstActive = pile.findIndex(({ id }) => content.actives.has(id));
  if (firstActive >= content.rules.duel.handSize) pile.unshift(...pile.splice(firstActive, 1));
  return pile;
}

export function drawCards(play: Play, duel: Duel, wanted: number): void {
  const drawn = duel.drawPile.splice(0, wanted);
  if (drawn.length < wanted && duel.discardPile.length > 0) {
    duel.drawPile = shuffled(play.run.rng.deck, duel.discardPile.splice(0));
    emit(play, 'deckShuffled', {});
    drawn.push(...duel.drawPile.splice(0, wanted - drawn.length));
  }
  duel.hand.push(...drawn);
  emit(play, 'cardsDrawn', { count: drawn.length });
}
