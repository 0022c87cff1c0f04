import { expect, test } from 'vitest';
import { firstLevelHp, levelHp, maxMana, regained } from './vitals.ts';

test('a d10 with CON 14 and a race bonus of 2 starts with 14 HP', () => {
  expect(firstLevelHp(10, 14, 2)).toBe(14);
});

test('a level-up roll counts as at least half the die, and then takes the CON modifier', () => {
  expect([levelHp(3, 10, 10), levelHp(3, 10, 14), levelHp(9, 10, 14), levelHp(1, 4, 7)]).toEqual([5, 7, 11, 1]);
});

test.each([
  [10, 6.5],
  [8, 5.25],
  [6, 4],
  [4, 2.75],
])('a d%i adds %f HP a level on average', (die, mean) => {
  const gains = Array.from({ length: die }, (_, face) => levelHp(face + 1, die, 10));
  expect(gains.reduce((sum, gain) => sum + gain) / die).toBe(mean);
});

test.each([
  [6, 12, 3],
  [4, 10, 1],
  [5, 10, 2],
  [1, 3, 1],
  [20, 18, 9],
])('level %i with CON %i regains %i a beat', (level, con, amount) => {
  expect(regained(level, con, 5)).toBe(amount);
});

test('mana comes back at 0.6 of that by WIS, rounded, and at least 1', () => {
  expect([regained(1, 3, 5, 0.6), regained(6, 12, 5, 0.6), regained(20, 18, 5, 0.6)]).toEqual([1, 2, 5]);
});

test('mana grows by at least 1 a level, however low WIS is', () => {
  expect([1, 10].map((level) => maxMana(level, 3, 2.75, 10))).toEqual([11, 20]);
});
