import { expect, test } from 'vitest';
import { jsonLinesOf, outputOf } from '../runCli.ts';

test('it prints the exact chance', async () => {
  expect(await outputOf('odds', '--bonus', '+1', '--guard', '50')).toBe(
    'bonus  guard  chance\n    1     50  0.1375%\n',
  );
  expect(await jsonLinesOf('odds', '--bonus', '-2', '--guard', '10', '--json')).toEqual([
    { bonus: -2, guard: 10, chance: 0.4 },
  ]);
});

test('rolled dice come near it, the same for the same seed', async () => {
  const roll = (seed) => jsonLinesOf(...'odds --bonus 4 --guard 15 --rolls 1200000 --json --seed'.split(' '), seed);
  const [[first], [again], [other]] = await Promise.all(['등불', '등불', 'other'].map(roll));
  expect(first).toMatchObject({ chance: 0.45, observed: expect.closeTo(0.45, 2) });
  expect(again.observed).toBe(first.observed);
  expect(other.observed).not.toBe(first.observed);
});
