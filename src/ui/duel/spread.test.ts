import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spreadApart } from './spread.ts';

test('overheads with room stay where they are', () => {
  expect(spreadApart([300, 0, 150], 100)).toEqual([300, 0, 150]);
});

test('crowded overheads give way equally', () => {
  expect(spreadApart([80, 0, 160], 100)).toEqual([80, -20, 180]);
});

test('no two overheads ever collide', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 960 }), { maxLength: 6 }), (xs) => {
      const spread = spreadApart(xs, 100).toSorted((a, b) => a - b);
      for (const [index, x] of spread.slice(1).entries()) expect(x - spread[index]).toBeGreaterThan(99.999);
    }),
  );
});
