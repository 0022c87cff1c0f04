import { expect, test } from 'vitest';
import { content } from '../../tools/testing/index.ts';
import { hashAtFrameRate, hashWithRestores, WHOLE_RUN } from '../../tools/testing/sameRun.ts';
import { playRun } from '../bots/index.ts';

const { hash } = playRun(content, WHOLE_RUN);

test.each([30, 144])('a run through every act ends on the same hash at %i frames a second', (rate) => {
  expect(hashAtFrameRate(WHOLE_RUN, rate)).toBe(hash);
});

test('a run through every act ends on the same hash when it is restored every second', () => {
  expect(hashWithRestores(WHOLE_RUN, 101)).toBe(hash);
});

test('a short run ends on the same hash when it is restored at every tick', () => {
  const short = { seed: 'same', bot: 'careless' };
  expect(hashWithRestores(short, 1)).toBe(playRun(content, short).hash);
});
