import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chance, createRng, pick, pickWeighted, random, randomInt, shuffled } from './rng.ts';

const draws = (rng, count) => Array.from({ length: count }, () => random(rng));
const anySeed = fc.string({ unit: 'binary' });

/** The share of 60,000 trials that gave each result. */
function shares(trial) {
  const trials = 60_000;
  const rng = createRng('shares', 'test');
  const seen = {};
  for (let done = 0; done < trials; done++) {
    const result = trial(rng);
    seen[result] = (seen[result] ?? 0) + 1 / trials;
  }
  return seen;
}

const about = (share) => expect.closeTo(share, 2);

test('a seed gives the same numbers in every version, or shared seeds and saves would change', () => {
  const rng = createRng('등불', 'map');
  expect(Array.from({ length: 4 }, () => randomInt(rng, { min: 0, max: 999_999 }))).toMatchInlineSnapshot(`
    [
      505602,
      513478,
      78974,
      493624,
    ]
  `);
});

test('a stream that is saved and loaded goes on as if it had never stopped', () => {
  const property = fc.property(anySeed, fc.nat(50), (seed, before) => {
    const rng = createRng(seed, 'loot');
    draws(rng, before);
    const loaded = JSON.parse(JSON.stringify(rng));
    expect(draws(loaded, 5)).toEqual(draws(rng, 5));
  });
  fc.assert(property, { seed: 1 });
});

test('near seeds and other purposes share no numbers', () => {
  const streams = [createRng('1', 'map'), createRng('2', 'map'), createRng('1', 'loot'), createRng('', 'map')];
  expect(new Set(streams.flatMap((rng) => draws(rng, 500))).size).toBe(2000);
});

test('a whole number stays in its range', () => {
  const property = fc.property(anySeed, fc.integer(), fc.nat(100), (seed, min, width) => {
    const value = randomInt(createRng(seed, 'test'), { min, max: min + width });
    return Number.isInteger(value) && value >= min && value <= min + width;
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('both ends of a range are as likely as its middle', () => {
  const third = about(1 / 3);
  expect(shares((rng) => randomInt(rng, { min: -1, max: 1 }))).toEqual({ '-1': third, 0: third, 1: third });
});

test('one draw says nothing of the next', () => {
  const quarter = about(1 / 4);
  const pairs = shares((rng) => pick(rng, ['h', 't']) + pick(rng, ['h', 't']));
  expect(pairs).toEqual({ hh: quarter, ht: quarter, th: quarter, tt: quarter });
});

test('a chance comes up as often as it says', () => {
  expect(shares((rng) => chance(rng, 0.3)).true).toEqual(about(0.3));
  expect(shares((rng) => chance(rng, 0))).toEqual({ false: about(1) });
  expect(shares((rng) => chance(rng, 1))).toEqual({ true: about(1) });
});

test('a pick follows its weights, and never takes a weight of 0', () => {
  expect(shares((rng) => pickWeighted(rng, [0, 1, 3], (weight) => weight))).toEqual({ 1: about(0.25), 3: about(0.75) });
});

test('a pick from nothing is an error', () => {
  expect(() => pick(createRng('a', 'test'), [])).toThrow('There is nothing to pick from');
});

test('a shuffle gives every order equally often, and leaves its list alone', () => {
  const list = Object.freeze(['a', 'b', 'c']);
  const orders = ['abc', 'acb', 'bac', 'bca', 'cab', 'cba'].map((order) => [order, about(1 / 6)]);
  expect(shares((rng) => shuffled(rng, list).join(''))).toEqual(Object.fromEntries(orders));
});
