import { expect, test } from 'vitest';
import { content } from '../../tools/testing/content.ts';
import { hitChance } from './dice.ts';
import { defaultDamageRoll, defaultHealth, depthAim, distanceAim, levelAtDepth, unlockMetres } from './monsterStats.ts';

const { monsters: rules, combat } = content.rules;

test('blank health is the mean of a d8 a level, with halves rounded up', () => {
  expect([1, 2, 3, 5, 8, 9].map((level) => defaultHealth(level, rules.healthPerLevel))).toEqual([5, 9, 14, 23, 36, 41]);
});

test.each([
  [1, 2, '1d4'],
  [3, 4, '1d6'],
  [5, 6, '1d8'],
  [7, 8, '2d6'],
  [9, 12, '2d8'],
  [13, 255, '3d6'],
])('blank damage from level %i to %i is %s', (first, last, roll) => {
  expect([first, last].map((level) => defaultDamageRoll(level, rules.damageRolls))).toEqual([roll, roll]);
});

test('deeper than 4, a monster gains a level for every two depths', () => {
  expect([1, 4, 5, 6, 7, 8, 12].map((depth) => levelAtDepth(5, depth, rules.depth))).toEqual([5, 5, 5, 6, 6, 7, 9]);
});

test('depth raises no one past level 20, and lowers no one to it', () => {
  expect([19, 25].map((level) => levelAtDepth(level, 12, rules.depth))).toEqual([20, 25]);
});

test.each([
  [1, 0],
  [5, 0],
  [8, 9],
  [10, 15],
  [15, 30],
])('the place bonus at depth %i is %i', (depth, bonus) => {
  expect(depthAim(depth, rules.depth)).toBe(bonus);
});

test('an orc of level 4 at depth 5 hits Guard 15 on 45 percent of its blows', () => {
  const bonus = levelAtDepth(4, 5, rules.depth) + depthAim(5, rules.depth);
  expect(hitChance(bonus, 15, combat.maxRerolls)).toBe(0.45);
});

test('the place bonus in the Wilds is 0 to 300 m, 13 at 560 m and 25 at 800 m', () => {
  const bonuses = [0, 300, 319, 320, 560, 800].map((metres) => distanceAim(metres, content.wilds.distance));
  expect(bonuses).toEqual([0, 0, 0, 1, 13, 25]);
});

test('each level is 70 m further out', () => {
  const gates = [1, 2, 4, 5, 6, 7, 8, 9].map((level) => unlockMetres(level, content.wilds.distance));
  expect(gates).toEqual([0, 70, 210, 280, 350, 420, 490, 560]);
});
