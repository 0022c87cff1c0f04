import { expect, test } from 'vitest';
import { chargeAfter } from './bell.ts';

test('shares that add up to a whole fill the bell exactly', () => {
  expect([...Array(8).fill(0.1), 0.2].reduce(chargeAfter, 0)).toBe(1);
  expect(Array(50).fill(0.02).reduce(chargeAfter, 0)).toBe(1);
});

test('the charge stays between empty and full', () => {
  expect([chargeAfter(0.9, 0.5), chargeAfter(0.3, -1), chargeAfter(0.25, 0.5)]).toEqual([1, 0, 0.75]);
});
