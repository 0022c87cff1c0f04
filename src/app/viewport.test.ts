import { expect, test } from 'vitest';
import { scenario } from '../../tools/testing/index.ts';
import { Viewport } from './viewport.ts';

test("the picture comes closer in the village, and is exactly the simulation's again in the Wilds", () => {
  const viewport = new Viewport();
  const camera = { x: 500, y: 900 };
  viewport.follow(scenario('village').world, camera, 3000);
  expect(viewport.zoom).toBeCloseTo(1.2);
  viewport.follow(scenario('wilds').world, camera, 3000);
  expect([viewport.zoom, viewport.centre]).toEqual([1, camera]);
});
