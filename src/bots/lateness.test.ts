import { expect, test } from 'vitest';
import { noSteering } from '../entities/index.ts';
import { createRng } from '../rules/rng.ts';
import { LateJumps, LateSight } from './lateness.ts';
import { PROFILES } from './profiles.ts';

test.each([
  ['skilled', 99],
  ['steady', 74],
])('on tick 99 %s sees monsters where they were on tick %i', (bot, then) => {
  const sight = new LateSight(PROFILES[bot]);
  const views = Array.from({ length: 100 }, (_, tick) => ({ tick, monsters: [{ x: tick }] }));
  for (const view of views) sight.note(view);
  expect(sight.of(views[99])).toMatchObject({ tick: 99, monsters: [{ x: then }] });
});

test('steady presses one jump in ten 100 ms late, and loses none', () => {
  const jumps = new LateJumps(PROFILES.steady, createRng('thumbs', 'steady'));
  const delays = Array.from({ length: 1000 }, () =>
    Array.from({ length: 20 }, (_, tick) => jumps.pressed({ ...noSteering(), jumpPressed: tick === 0 })).findIndex(
      ({ jumpPressed }) => jumpPressed,
    ),
  );
  expect(new Set(delays)).toEqual(new Set([0, 10]));
  expect(delays.filter((delay) => delay > 0).length / 1000).toBeCloseTo(0.1, 1);
});
