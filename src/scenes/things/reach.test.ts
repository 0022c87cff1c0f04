import { expect, test } from 'vitest';
import { content, scenario } from '../../../tools/testing/index.ts';
import { middleOf } from '../../entities/index.ts';
import { createSim, step } from '../../systems/index.ts';
import { laneAhead, volleyEnds, waveRun } from './reach.ts';

const grid = { rows: ['#.......', '###==..#'], firstColumn: 0, rooms: [{}] };

test('a wave is shown only from the wall to the end of its floor', () => {
  expect(waveRun(grid, { x: -200, y: 2, w: 600, h: 30 }, 100)).toEqual({ x: 32, y: 2, w: 128, h: 30 });
  expect(waveRun(grid, { x: 100, y: 2, w: 40, h: 30 }, 100)).toEqual({ x: 100, y: 2, w: 40, h: 30 });
});

test('a lane shrinks to what is ahead of the charger', () => {
  const lane = { x: 0, y: 0, w: 100, h: 10 };
  expect([laneAhead(lane, 30, 1), laneAhead(lane, 30, -1)]).toMatchObject([
    { x: 30, w: 70 },
    { x: 0, w: 30 },
  ]);
});

test('a volley flies along the lines that were shown', () => {
  const { world } = scenario('show-orc-warlord');
  const sim = createSim(content, world);
  const { place } = world;
  while (world.tick < 6000 && place.hazards.length < 1) step(sim);
  const [boss] = place.monsters;
  const def = content.attacks.get(boss.attack.id);
  const from = middleOf(boss.body, boss.size);
  const ends = volleyEnds(place.map, def, { from, aim: boss.attack.aim, facing: boss.facing }, 50);
  const flown = new Map();
  for (let tick = 0; tick < 100; tick++) {
    for (const { id, motion } of place.hazards) flown.set(id, Math.atan2(motion.vy, motion.vx));
    step(sim);
  }
  expect([...flown.values()]).toEqual(ends.map(({ x, y }) => expect.closeTo(Math.atan2(y - from.y, x - from.x))));
});
