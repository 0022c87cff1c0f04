import { expect, test } from 'vitest';
import { content } from '../../tools/testing/content.ts';
import { growth } from './duelMath.ts';

test.each([
  [1, 1],
  [2, 1.6],
  [3, 2.2],
])('in act %i, enemies are %f times as strong', (act, multiplier) => {
  expect(growth(act, content.rules.duel.growthPerAct)).toBeCloseTo(multiplier, 10);
});
