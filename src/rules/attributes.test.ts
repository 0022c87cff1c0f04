import { expect, test } from 'vitest';
import { content } from '../../tools/testing/content.ts';
import { baseGuard, mapAttributes, modifier, rebalanced, sumDroppingLowest } from './attributes.ts';

const { guard } = content.rules.combat;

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

test('of 3, 5, 2 and 4 the 2 is dropped, and of equal dice only one', () => {
  expect([sumDroppingLowest([3, 5, 2, 4]), sumDroppingLowest([1, 1, 1, 1])]).toEqual([12, 3]);
});

test('rebalancing raises the lowest or lowers the highest, and a tie goes to the first', () => {
  const twelves = mapAttributes(() => 12);
  expect(rebalanced({ ...twelves, str: 17, con: 9, cha: 9 }, 72)).toEqual({ ...twelves, str: 17, con: 10, cha: 9 });
  expect(rebalanced({ ...twelves, dex: 16, wis: 16, cha: 7 }, 72)).toEqual({ ...twelves, dex: 14, wis: 15, cha: 7 });
});
