import { expect, test } from 'vitest';
import { content, tuned } from '../testing/content.ts';
import { standStill } from './standing.ts';

const STAND = { seed: 'still', room: 'crypt-slime-throne', act: 1 };

test('the first boss reaches a hero who stands still on any ledge of its room', () => {
  const { waits } = standStill(content, STAND);
  expect(new Set(waits.map(({ y }) => y)).size).toBeGreaterThan(1);
  expect(waits.filter(({ seconds }) => seconds === null)).toEqual([]);
});

test('where no blow comes in time, the place is found safe', () => {
  const sleepy = tuned({ 'rules/monsters.json': { bossEntranceMs: 31_000 } });
  expect(new Set(standStill(sleepy, STAND).waits.map(({ seconds }) => seconds))).toEqual(new Set([null]));
});
