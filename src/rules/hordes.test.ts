import fc from 'fast-check';
import { expect, test } from 'vitest';
import { content } from '../../tools/testing/content.ts';
import { areaShare, boxCount, rollPackSize, scattered } from './hordes.ts';
import { createRng } from './rng.ts';

const { pack } = content.acts.get('old_crypt');
const boxes = content.rules.encounters.boxes.count;

function packSizes(budget) {
  const rng = createRng('packs', 'packs');
  const sizes = new Set(Array.from({ length: 500 }, () => rollPackSize(rng, pack, budget)));
  return [...sizes].sort((a, b) => a - b);
}

test('a pack in the first act is 12 to 18', () => {
  expect(packSizes(120)).toEqual([12, 13, 14, 15, 16, 17, 18]);
});

test('a pack is capped by the budget that is left', () => {
  expect(packSizes(14)).toEqual([12, 13, 14]);
  expect(packSizes(12)).toEqual([12]);
});

test('below the smallest pack there is no fight at all', () => {
  expect([packSizes(11), packSizes(0)]).toEqual([[0], [0]]);
});

test('an area lies between the smallest and the largest, or halfway if all are equal', () => {
  expect([100, 150, 300].map((area) => areaShare(area, [300, 100, 150]))).toEqual([0, 0.25, 1]);
  expect(areaShare(200, [200, 200])).toBe(0.5);
});

test.each([
  [0, [1, 1, 2]],
  [0.125, [1, 2, 3]],
  [0.5, [2, 3, 4]],
  [1, [4, 5, 5]],
])('a room at %f of the sizes leaves %j boxes, from bad luck to good', (share, counts) => {
  expect([-1, 0, 1].map((luck) => boxCount(share, luck, boxes))).toEqual(counts);
});

test('with the same luck, a larger room never leaves fewer boxes', () => {
  const areas = fc.array(fc.integer({ min: 1, max: 5000 }), { minLength: 1 });
  const property = fc.property(areas, fc.integer({ min: -1, max: 1 }), (all, luck) => {
    const counts = all.toSorted((a, b) => a - b).map((area) => boxCount(areaShare(area, all), luck, boxes));
    return counts.every((count, index) => count >= (counts[index - 1] ?? 1) && count <= 5);
  });
  fc.assert(property, { seed: 1 });
});

test('a pack takes a small ledge before it crowds the floor', () => {
  const floor = Array.from({ length: 10 }, (_, column) => ({ x: column * 32, y: 320 }));
  const ledge = { x: 96, y: 192 };
  expect(scattered([...floor, ledge], 3)).toContain(ledge);
  expect(new Set(scattered(floor, 12)).size).toBe(10);
});
