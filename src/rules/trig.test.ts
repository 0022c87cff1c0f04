import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cosTurns, sinTurns } from './trig.ts';

test.each([
  [0, 0, 1],
  [0.25, 1, 0],
  [0.5, 0, -1],
  [-0.25, -1, 0],
  [3, 0, 1],
])('%f turns have sine %i and cosine %i', (turns, sine, cosine) => {
  expect(sinTurns(turns)).toBeCloseTo(sine, 6);
  expect(cosTurns(turns)).toBeCloseTo(cosine, 6);
});

test("they are within a millionth of the engine's own, however many turns have passed", () => {
  const property = fc.property(fc.integer({ min: -1e9, max: 1e9 }), (millionths) => {
    const turns = millionths / 1e6;
    expect(sinTurns(turns)).toBeCloseTo(Math.sin(turns * 2 * Math.PI), 6);
    expect(cosTurns(turns)).toBeCloseTo(Math.cos(turns * 2 * Math.PI), 6);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
