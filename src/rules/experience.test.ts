import { expect, test } from 'vitest';
import { loadContent } from '../../tools/data/index.ts';
import { killXp } from './experience.ts';

const rules = loadContent().rules.monsters.killXp;

test.each([
  [1, 8, 2],
  [3, 10, 10],
  [5, 12, 30],
  [8, 13, 71],
])('a kill of level %i and Guard %i gives %i XP', (level, guard, xp) => {
  expect(killXp(level, guard, rules)).toBe(xp);
});

test('each point of Guard above 10 adds 2, and none below takes any away', () => {
  expect([0, 10, 11, 12, 13].map((guard) => killXp(1, guard, rules))).toEqual([2, 2, 4, 6, 8]);
});
