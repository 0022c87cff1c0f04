import { expect, test } from 'vitest';
import { loadContent } from '../../tools/data/index.ts';
import { baseGuard, modifier } from './attributes.ts';

const { guard } = loadContent().rules.combat;

test('a modifier truncates toward zero', () => {
  expect([3, 7, 8, 9, 10, 11, 12, 14, 18].map(modifier)).toEqual([-3, -1, -1, 0, 0, 0, 1, 2, 4]);
});

test.each([
  [3, 7],
  [8, 9],
  [10, 10],
  [14, 12],
  [18, 14],
])('DEX %i gives Guard %i', (dex, expected) => {
  expect(baseGuard(dex, guard)).toBe(expected);
});

test('Guard before gear stays from 1 to 20', () => {
  expect([baseGuard(-40, guard), baseGuard(60, guard)]).toEqual([1, 20]);
});
