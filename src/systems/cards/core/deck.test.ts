import { expect, test } from 'vitest';
import { content, scenario, seeds } from '../../../../tools/testing/index.ts';
import { deckOf, faceOf } from '../../queries/index.ts';

const count = (cards, id) => cards.filter((card) => card.id === id).length;
const sizes = ({ duel }) => [duel.drawPile.length, duel.hand.length, duel.discardPile.length];

function opened(overrides) {
  const game = scenario('duel', overrides);
  game.next('turnStarted');
  return game;
}

test('the starter deck is 5 Strike, 4 Defend and 1 Bash', () => {
  const deck = deckOf(scenario('hall').sim);
  expect([deck.length, ...['strike', 'defend', 'bash'].map((id) => count(deck, id))]).toEqual([10, 5, 4, 1]);
});

test("each held active replaces a plain card, Strike has the weapon's level, and techniques are added", () => {
  const cards = { weapon: 3, paper_talisman: 2, shaman_fan: 1, prayer_beads: 5, ginseng: 1 };
  const deck = deckOf(scenario('hall', { cards, techniques: ['WarLeap'] }).sim);
  expect(deck).toHaveLength(11);
  for (const [id, level] of Object.entries({ strike: 3, paper_talisman: 2, prayer_beads: 5, bash: 1, WarLeap: 1 })) {
    expect(deck).toContainEqual(expect.objectContaining({ id, level }));
  }
});

test("a card's duel face grows with its level", () => {
  const amounts = [1, 3].map((level) => faceOf({ content }, { id: 'strike', level }).effects[0].amount);
  expect(amounts).toEqual([6, Math.round(6 * (1 + 2 * content.rules.duel.growthPerLevel))]);
});

test('an active is always in the opening hand', () => {
  for (const seed of seeds(25))
    expect(count(opened({ seed, cards: { shaman_fan: 1 } }).duel.hand, 'shaman_fan')).toBe(1);
});

test('five cards are drawn a turn, the hand is discarded, and the discards are reshuffled when needed', () => {
  const game = opened({ techniques: ['WarLeap', 'Brandish'], spirit: 999 });
  expect(sizes(game)).toEqual([7, 5, 0]);
  game.send({ type: 'playCard', uid: game.duel.hand[0].uid });
  expect(sizes(game)).toEqual([7, 4, 1]);
  game.send({ type: 'endTurn' });
  expect(sizes(game)).toEqual([7, 0, 5]);
  game.next('turnStarted');
  expect([sizes(game), game.duel.energy, game.events('deckShuffled')]).toEqual([[2, 5, 5], 3, []]);
  const left = [...game.duel.drawPile];
  game.send({ type: 'endTurn' });
  game.next('deckShuffled');
  expect(sizes(game)).toEqual([7, 5, 0]);
  expect(game.duel.hand.slice(0, 2)).toEqual(left);
  expect(new Set([...game.duel.drawPile, ...game.duel.hand].map(({ uid }) => uid)).size).toBe(12);
});
