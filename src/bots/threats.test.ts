import { expect, test } from 'vitest';
import { content } from '../../tools/testing/index.ts';
import { createRng } from '../rules/rng.ts';
import { stillZone } from '../rules/zones.ts';
import { PROFILES } from './profiles.ts';
import { ThreatTracker } from './threats.ts';

const box = { x: 0, y: 0, w: 78, h: 34 };

/** How many of so many wind-ups, all begun on tick 0, are known on each tick. */
function knownByTick(bot, count) {
  const tracker = new ThreatTracker(content, PROFILES[bot], createRng('eyes', bot));
  return Array.from({ length: 70 }, (_, tick) => {
    const zones = [stillZone(box, 70 - tick, 10)];
    return tracker.watch({
      tick,
      hazards: [],
      pivots: [],
      monsters: Array.from({ length: count }, (_, id) => ({ id, zones })),
    });
  });
}

test.each([
  ['skilled', 15],
  ['steady', 25],
  ['novice', 35],
  ['careless', -1],
])('%s first knows of a wind-up on tick %i', (bot, tick) => {
  expect(knownByTick(bot, 20).findIndex((known) => known > 0)).toBe(tick);
});

test('novice overlooks a third of the wind-ups, steady a sixth, and skilled none', () => {
  expect(knownByTick('steady', 900).at(-1) / 900).toBeCloseTo(5 / 6, 1);
  expect(knownByTick('novice', 900).at(-1) / 900).toBeCloseTo(2 / 3, 1);
  expect(knownByTick('skilled', 900).at(-1)).toBe(900);
});
