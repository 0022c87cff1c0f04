import { expect, test } from 'vitest';
import { seeds } from '../../tools/testing/index.ts';
import { watchRun as watch } from '../../tools/testing/watchRun.ts';

test('skilled completes the horde rooms and gets out on 15 of 20 seeds, stalls on none, and few monsters stick', () => {
  const runs = seeds(20).map((seed) => watch({ seed, acts: 1 }));
  const count = (wanted) => runs.flatMap(({ all }) => all(wanted)).length;
  const gotOut = runs.filter(
    ({ outcome, all }) => outcome === 'extracted' && all('exitOpened')[0].reason === 'complete',
  );
  expect(runs.filter(({ outcome }) => outcome === 'stalled')).toEqual([]);
  expect(gotOut.length).toBeGreaterThanOrEqual(15);
  expect(gotOut.map(({ act, all }) => [act, all('bossBeaten').length])).toEqual(gotOut.map(() => [1, 1]));
  expect(count('monsterMoved') / count('monsterSpawned')).toBeLessThan(0.01);
  expect(count('commandRefused')).toBe(0);
});
