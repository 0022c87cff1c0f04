import { describe, expect, test } from 'vitest';
import { newGame, scenario, seeds, tuned } from '../../../../tools/testing/index.ts';
import { runOnly } from '../../index.ts';
import { drawRelics, offerTechniques } from '../../run/growth/index.ts';
import { deedsDoneInRun, lockedNow, nearestDeeds } from './index.ts';

const ever = (count, atLeast) => [{ fact: 'ever', count, atLeast }];
const { cards, relics, actives } = tuned({});
const [card] = cards.ids().filter((id) => cards.get(id).reward);
const [relic] = relics.ids();
const active = actives.ids().at(-1);

const DEEDS = {
  'deeds.json': {
    fall: { when: ever('deaths', 1), opens: card },
    far: { when: ever('runs', 10), opens: active },
    near: { when: ever('runs', 3), opens: relic },
  },
  'strings/en/later/deeds.json': {
    deed: Object.fromEntries(['fall', 'far', 'near'].map((id) => [id, { name: id, task: id }])),
  },
};

function lose(game, start = {}) {
  game.send({ type: 'startRun', seed: 'own', ...start });
  game.send({ type: 'giveUp' });
}

test('a deed is done once, as its conditions come to hold, and opens its prize for the next run', () => {
  const game = scenario('village', {}, DEEDS);
  lose(game);
  expect(game.run.locked).toEqual([card, active, relic]);
  expect(deedsDoneInRun(game.sim).map(({ id }) => id)).toEqual(['fall']);
  lose(game);
  expect(game.run.locked).toEqual([active, relic]);
  expect(deedsDoneInRun(game.sim)).toEqual([]);
  expect(game.events('deedDone').map(({ deed }) => deed)).toEqual(['fall']);
  expect(nearestDeeds(game.sim, 3)).toMatchObject([
    { id: 'near', reached: 2, goal: 3 },
    { id: 'far', reached: 2, goal: 10 },
  ]);
});

describe('what is locked', () => {
  function shownIn(game) {
    const { play } = game;
    const offers = seeds(60).flatMap(() => {
      Object.assign(game.run, { offer: [{ kind: 'bounty', id: 'mend', amount: 1 }], offered: [] });
      game.run.lantern.rerollsUsed = 0;
      game.send({ type: 'rerollOffer' });
      return [...game.run.offer.map(({ id }) => id), ...offerTechniques(play, game.run.rng.finds, 4, 'shop')];
    });
    const shown = [...offers, ...drawRelics(play, game.run.rng.finds, relics.size)];
    return [card, active, relic].filter((id) => shown.includes(id));
  }

  test.each([
    ['the player’s own run', { type: 'startRun', seed: 'a' }, []],
    ['a typed seed', { type: 'startRun', seed: 'a', isShared: true }, [card, active, relic]],
    ['a link', { type: 'startRun', seed: 'a', isShared: true, locked: [active] }, [card, relic]],
    ['the daily run', { type: 'startDaily', date: '2027-03-09' }, [card, active, relic]],
  ])('%s shows only what is open to it', (_, start, open) => {
    const game = scenario('village', {}, DEEDS);
    game.send(start);
    expect(shownIn(game)).toEqual(open);
  });

  test('is nothing for a guest, and goes with a replay', () => {
    expect(lockedNow(newGame(DEEDS).sim)).toEqual([]);
    const game = scenario('village', {}, DEEDS);
    lose(game);
    expect(runOnly(game.world).run.locked).toEqual([card, active, relic]);
  });
});

test('a typed seed does no deed', () => {
  const game = scenario('village', {}, DEEDS);
  lose(game, { isShared: true });
  expect(game.events('deedDone')).toEqual([]);
});

test.each([
  [{ opens: 'strike' }, /no technique, active, passive, relic or region "strike"/],
  [{ opens: 'crypt' }, /first region of its act/],
  [{ opens: relic }, /"fall" already opens/],
  [{ when: [{ fact: 'ever', count: 'kills', of: 'dragon', atLeast: 1 }] }, /no monster "dragon"/],
  [{ when: [{ fact: 'block', atLeast: 1 }] }, /only these facts are known here/],
])('a deed with %j is refused', (fault, cause) => {
  const deeds = DEEDS['deeds.json'];
  expect(() => tuned({ ...DEEDS, 'deeds.json': { ...deeds, fall: { ...deeds.fall, ...fault } } })).toThrow(cause);
});
