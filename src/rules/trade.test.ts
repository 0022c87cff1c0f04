import { expect, test } from 'vitest';
import { content } from '../../tools/testing/index.ts';
import { bandOf, enchantChance, haggled } from './trade.ts';

test('past the certain steps the odds are 75, 50 and 25 percent, then half each time, down to 1', () => {
  const chances = [5, 6, 7, 8, 9, 10, 12, 13, 40].map((step) => enchantChance(step, 5, content.village.enchanting));
  expect(chances).toEqual([1, 0.75, 0.5, 0.25, 0.125, 0.0625, 0.015625, 0.01, 0.01]);
});

test('charm moves a price 3 percent a point in the hero’s favour', () => {
  expect([3, 10, 18].map((cha) => haggled(1000, cha, 3, 'paid'))).toEqual([1090, 1000, 880]);
  expect([3, 10, 18].map((cha) => haggled(1000, cha, 3, 'received'))).toEqual([910, 1000, 1120]);
});

test.each([
  [0, 7, 'defenceless'],
  [8, 9, 'weak'],
  [10, 10, 'ordinary'],
  [11, 13, 'sturdy'],
  [14, 67, 'armored'],
])('Guard from %i to %i is %s', (low, high, band) => {
  expect([low, high].map((guard) => bandOf(guard, content.rules.hero.guardBands).id)).toEqual([band, band]);
});
