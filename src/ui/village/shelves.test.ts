import { expect, test } from 'vitest';
import { shipped } from '../../../tools/testing/shipped.ts';
import { firstShelf } from './shelves.ts';

test('the shop opens where the first death’s purse buys something to wear', () => {
  const banks = [0, shipped.village.firstDeathPurse, 100_000];
  expect(banks.map((bank) => firstShelf(shipped, bank))).toEqual(['weapons', 'armor', 'weapons']);
});
