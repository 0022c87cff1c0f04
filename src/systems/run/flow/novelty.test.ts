import { describe, expect, test } from 'vitest';
import { scenario, seeds, tuned } from '../../../../tools/testing/index.ts';
import { drawRelics, offerTechniques, techniquesIn } from '../growth/index.ts';

const content = tuned({});
const techniques = techniquesIn(content);
const relics = content.relics.ids().filter((id) => content.relics.get(id).rarity !== 'boss');
const events = content.events.ids().filter((id) => content.events.get(id).when.length === 0);
const ALL = [...techniques, ...relics, ...content.events.ids()];

const PRIZE = relics.at(-1);
const DEEDS = {
  'deeds.json': { fall: { when: [{ fact: 'ever', count: 'deaths', atLeast: 1 }], opens: PRIZE } },
  'strings/en/later/deeds.json': { deed: { fall: { name: 'Fall', task: 'Fall' } } },
};

function veteran(unseen, tuning = {}) {
  const game = scenario('village', {}, tuning);
  const { home } = game.world;
  home.hasDescended = true;
  for (const id of ALL) if (!unseen.includes(id)) home.record.counts[`shown:${id}`] = 1;
  return game;
}

function start(game, command = {}) {
  if (game.world.run) game.send({ type: 'giveUp' });
  expect(game.send({ type: 'startRun', seed: 'a', ...command })).toBeNull();
  return game.run.novelty;
}

const fixture = (game, kind) => game.place.fixtures.find((each) => each.kind === kind);

describe.each(seeds(3))('on the seed %s, the last thing unseen', (seed) => {
  function lacking(id) {
    const game = veteran([id]);
    expect(start(game, { seed })).toBe(id);
    return game;
  }

  test('is in the first offer of techniques, and is then left to chance', () => {
    const { play, run } = lacking(techniques.at(-1));
    const firsts = seeds(20).map(() => offerTechniques(play, run.rng.offers, 1, 'duel')[0]);
    expect(firsts[0]).toBe(techniques.at(-1));
    expect(new Set(firsts).size).toBeGreaterThan(1);
  });

  test('is the first relic drawn', () => {
    const { play, run } = lacking(PRIZE);
    expect(drawRelics(play, run.rng.finds, 1)).toEqual([PRIZE]);
  });

  test('is the first act’s event', () => {
    expect(fixture(lacking(events.at(-1)), 'omen').event).toBe(events.at(-1));
  });
});

test.each([
  ['stall', PRIZE],
  ['omen', events.at(-1)],
])('what a %s holds stays new until it is visited', (kind, id) => {
  const game = veteran([id]);
  start(game);
  expect(start(game)).toBe(id);
  expect(game.use(kind)).toBeNull();
  expect(start(game)).toBeUndefined();
});

test('a deed’s prize comes as soon as it is open, before all else', () => {
  const game = veteran([techniques.at(-1), PRIZE], DEEDS);
  expect(start(game)).toBe(techniques.at(-1));
  expect(start(game)).toBe(PRIZE);
});

test('a first descent has none, and a shared run only a real one that its link names', () => {
  const newcomer = scenario('village');
  newcomer.world.home.hasDescended = false;
  expect(start(newcomer)).toBeUndefined();
  const game = veteran(ALL);
  const named = [undefined, PRIZE, 'no such thing'].map((novelty) => start(game, { isShared: true, novelty }));
  expect(named).toEqual([undefined, PRIZE, undefined]);
});
