import { expect, test } from 'vitest';
import { content, scenario, seeds } from '../../../../tools/testing/index.ts';
import { observe } from '../../../bots/observe.ts';
import { answerOffer } from '../../../bots/picks.ts';
import { pairsOf } from '../../../content/index.ts';
import { swapsFor } from './swaps.ts';

const ALWAYS = { 'rules/growth.json': { offer: { swapChance: 1 } } };
const [A, B, C, D, E] = content.actives.ids();
const FULL = { [A]: 4, [B]: 3, [C]: 2, [D]: 1 };
const pairOf = (active) => pairsOf(content, active)[0].passive;

function offered(cards, seed = 'swap') {
  const game = scenario('offer', { seed, cards }, ALWAYS);
  game.run.lantern.spent = game.run.lantern.filled++;
  game.until(() => game.run.offer);
  return game;
}

test('only with the slots full, one choice swaps a held card for a new one a level lower', () => {
  expect(offered({ [A]: 4 }).run.offer.filter(({ replaces }) => replaces)).toEqual([]);
  for (const seed of seeds(6)) {
    const game = offered(FULL, seed);
    const swaps = game.run.offer.filter(({ replaces }) => replaces);
    expect(swaps).toHaveLength(1);
    const [{ id, level, replaces }] = swaps;
    expect([id in FULL, level]).toEqual([false, Math.max(1, FULL[replaces] - 1)]);
    const deck = structuredClone(game.run.build.deck);
    game.send({ type: 'chooseOffer', index: game.run.offer.indexOf(swaps[0]) });
    const { [replaces]: _, ...kept } = FULL;
    expect(Object.fromEntries(game.run.build.actives.map((held) => [held.id, held.level]))).toEqual({
      ...kept,
      [id]: level,
    });
    expect(game.run.build.deck).toEqual(deck);
    expect(game.place.conjured.map(({ card }) => card)).not.toContain(replaces);
  }
});

test('it asks for no awakened card, no half of a pair while there are others, and no hearts', () => {
  const others = content.passives
    .ids()
    .filter((id) => id !== 'ginseng' && ![A, B, C, D].some((active) => pairOf(active) === id));
  const game = scenario('hall', {
    cards: { ...FULL, [A]: 5, [pairOf(B)]: 1, ginseng: 1, [others[0]]: 1, [others[1]]: 1 },
    awakened: [A],
  });
  const asked = new Set(swapsFor(game.play).map(({ replaces }) => replaces));
  expect([A, B, pairOf(B), 'ginseng'].filter((id) => asked.has(id))).toEqual([]);
  expect(asked).toContain(others[0]);
});

test('a bot swaps for a pair, and not for nothing', () => {
  const answer = (cards) => {
    const view = observe(offered(cards).sim);
    const offer = [{ kind: 'active', id: E, level: 2, replaces: B }];
    return answerOffer(content, { ...view, offer, canReroll: () => false }).type;
  };
  expect([answer({ ...FULL, [pairOf(E)]: 1 }), answer(FULL)]).toEqual(['chooseOffer', 'skipOffer']);
});
