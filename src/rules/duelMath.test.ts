import { expect, test } from 'vitest';
import { content } from '../../tools/testing/content.ts';
import { absorb, growth } from './duelMath.ts';

test.each([
  [1, 1],
  [2, 1.6],
  [3, 2.2],
])('in act %i, enemies are %f times as strong', (act, multiplier) => {
  expect(growth(act, content.rules.duel.growthPerAct)).toBeCloseTo(multiplier, 10);
});

test.each([
  [8, 5, 5, 3],
  [4, 5, 4, 0],
  [6, 0, 0, 6],
])('of %i damage against %i block, %i is blocked and %i gets through', (damage, block, blocked, through) => {
  expect(absorb(damage, block)).toEqual({ blocked, through });
});
