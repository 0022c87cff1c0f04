import { expect, test } from 'vitest';
import { describeSpread, rate } from './statistics.ts';

test.each([
  [0, 10, 0, 0.2775],
  [5, 10, 0.2366, 0.7634],
  [200, 200, 0.9812, 1],
  [0, 0, 0, 1],
])('%i of %i lies between %d and %d', (count, of, low, high) => {
  expect(rate(count, of)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

test('a spread is the median and the outer tenths, in any order of values', () => {
  expect(describeSpread([10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0])).toBe('5 (1 to 9)');
  expect(describeSpread([])).toBe('–');
});
