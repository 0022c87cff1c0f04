import { expect, test } from 'vitest';
import { scenario } from '../../../tools/testing/index.ts';
import { Viewport } from './viewport.ts';

test("the picture comes closer in the village, and is exactly the simulation's again in the Wilds", () => {
  const viewport = new Viewport();
  const camera = { x: 500, y: 900 };
  viewport.follow(scenario('village').world, camera, 3000);
  expect(viewport.zoom).toBeCloseTo(1.2);
  viewport.follow(scenario('wilds').world, camera, 3000);
  expect([viewport.zoom, viewport.centre]).toEqual([1, camera]);
});

test("a boss room's floor is clear of the card slots and the boss's bar", () => {
  const viewport = new Viewport();
  const { world } = scenario('show-ogre-warlord');
  viewport.follow(world, world.place.camera, 3000);
  expect(viewport.size.h - viewport.toScreen(world.place.avatar.body).y).toBeGreaterThan(120);
});
