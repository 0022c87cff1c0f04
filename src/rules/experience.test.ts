import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadContent } from '../../tools/data/index.ts';
import { afterDeath, killXp, xpForLevel } from './experience.ts';

const { monsters, hero } = loadContent().rules;
const rules = monsters.killXp;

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

test.each([
  [1, 0],
  [2, 17],
  [5, 586],
  [10, 9956],
  [20, 651_156],
  [30, 3_991_156],
  [40, 12_571_156],
  [50, 26_971_156],
  [51, 53_942_312],
  [53, 215_769_248],
])('level %i takes %i XP', (level, xp) => {
  expect(xpForLevel(level, hero.levels)).toBe(xp);
});

test.each([
  [1, 0, 1, 0],
  [1, 10, 1, 8],
  [2, 17, 1, 9],
  [5, 686, 5, 586],
  [5, 685, 4, 585],
  [10, 9956, 9, 8876],
  [51, 53_942_312, 50, 45_850_966],
])('a death at level %i with %i XP leaves level %i and %i XP', (level, xp, levelLeft, xpLeft) => {
  expect(afterDeath({ level, xp }, hero.levels)).toEqual({ level: levelLeft, xp: xpLeft });
});

test('a death costs at least 1 XP, and a lost level leaves at least 30 percent of the lower band', () => {
  const steep = { ...hero.levels, totals: [0, 5, 105, 10_105] };
  expect(afterDeath({ level: 1, xp: 3 }, steep)).toEqual({ level: 1, xp: 2 });
  expect(afterDeath({ level: 3, xp: 105 }, steep)).toEqual({ level: 2, xp: 35 });
});

test('a death costs at most one level, and leaves XP that belongs to the level', () => {
  const bandOf = (level) => ({ min: xpForLevel(level, hero.levels), max: xpForLevel(level + 1, hero.levels) - 1 });
  const standings = fc
    .integer({ min: 1, max: 55 })
    .chain((level) => fc.record({ level: fc.constant(level), xp: fc.integer(bandOf(level)) }));
  const property = fc.property(standings, (before) => {
    const { level, xp } = afterDeath(before, hero.levels);
    expect([before.level, Math.max(1, before.level - 1)]).toContain(level);
    expect(xp).toBeGreaterThanOrEqual(bandOf(level).min);
    expect(xp).toBeLessThanOrEqual(Math.min(bandOf(level).max, Math.max(0, before.xp - 1)));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
