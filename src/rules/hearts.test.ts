import fc from 'fast-check';
import { expect, test } from 'vitest';
import { heartFills } from './hearts.ts';

test('one heart has five pictures', () => {
  expect([4, 3, 2, 1, 0].map((quarters) => heartFills(quarters, 4))).toEqual([[4], [3], [2], [1], [0]]);
});

test('the last heart empties first', () => {
  expect(heartFills(6, 12)).toEqual([4, 2, 0]);
});

test('a blow larger than what is left shows as empty', () => {
  expect(heartFills(-3, 8)).toEqual([0, 0]);
});

test('the hearts always add up to the quarters', () => {
  const property = fc.property(fc.integer({ min: 1, max: 5 }), fc.nat(20), (hearts, wanted) => {
    const quarters = Math.min(wanted, hearts * 4);
    const fills = heartFills(quarters, hearts * 4);
    expect(fills).toHaveLength(hearts);
    expect(fills.reduce((sum, fill) => sum + fill)).toBe(quarters);
  });
  fc.assert(property, { seed: 1 });
});
