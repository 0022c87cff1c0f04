import { expect, test } from 'vitest';
import { content } from '../../tools/testing/index.ts';
import { hashAtFrameRate, hashWithRestores } from '../../tools/testing/sameRun.ts';
import { playRun } from '../bots/index.ts';

const run = { seed: 'same', bot: 'careless' };
const { hash } = playRun(content, run);

test.each([30, 60, 120, 144, 240])('a run ends on the same hash at %i frames a second', (rate) => {
  expect(hashAtFrameRate(run, rate)).toBe(hash);
});

test('a run ends on the same hash when it is saved and restored on the way', () => {
  expect(hashWithRestores(run, 97)).toBe(hash);
});
