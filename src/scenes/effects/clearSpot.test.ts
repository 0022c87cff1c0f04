import { expect, test } from 'vitest';
import { overlaps } from '../../rules/geometry.ts';
import { clearSpot } from './clearSpot.ts';

test('five numbers from one sword cut do not cover each other', () => {
  const box = { x: 0, y: 0, w: 30, h: 20 };
  const taken = [];
  for (let count = 0; count < 5; count++) taken.push(clearSpot(box, taken));
  expect(taken[0]).toEqual(box);
  for (const spot of taken) expect(taken.filter((other) => overlaps(spot, other))).toHaveLength(1);
});
