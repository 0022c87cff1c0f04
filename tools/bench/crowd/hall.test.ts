import { expect, test } from 'vitest';
import { content } from '../../testing/index.ts';
import { shipped } from '../../testing/shipped.ts';
import { checkStillFighting, openHall, openHeavyRoom, playSeconds, ROOMFUL } from './hall.ts';

test('a hall of ten roomfuls is ten times as wide inside, and its whole crowd is in the fight', () => {
  const [room, hall] = [ROOMFUL, 10 * ROOMFUL].map((count) => openHall(content, count));
  const [narrow, wide] = [room, hall].map(({ world }) => world.place.map.rooms[0].bounds.w / 32 - 2);
  expect(wide).toBe(10 * narrow);
  expect(hall.world.place.encounter.monsters).toHaveLength(10 * ROOMFUL);
  expect(() => checkStillFighting(hall, 10 * ROOMFUL)).not.toThrow();
  expect(() => checkStillFighting(room, 10 * ROOMFUL)).toThrow('with 34 of 340 monsters');
});

test('the heavy room is sealed with its rule on, and its fight lasts', () => {
  const sim = openHeavyRoom(shipped);
  playSeconds(sim, 10);
  expect(sim.world.place.encounter.monsters).toHaveLength(ROOMFUL);
  expect(sim.world.place.rule).toMatchObject({ id: 'circle', outcome: 'open', pack: ROOMFUL });
});
