import { expect, test } from 'vitest';
import { shipped } from '../../../tools/testing/shipped.ts';
import { playCareer } from './career.ts';

test('a career keeps one profile from run to run', () => {
  const [first, second] = playCareer(shipped, { seed: 'career', runs: 2, bot: 'careless' });
  expect([first, second]).toMatchObject([
    { run: 1, outcome: 'died', night: 1, ending: null },
    { run: 2, night: 1 },
  ]);
  expect(first.deeds).toContain('first_death');
  expect(second.deeds).toContain('second_descent');
  expect(second.deeds).not.toContain('first_death');
  expect(first.firstSeen).toContain('crypt');
  expect(first.lines.length).toBeGreaterThan(0);
  expect(second.firstSeen.filter((id) => first.firstSeen.includes(id))).toEqual([]);
  expect(first.lines.length).toBeGreaterThan(0);
});
