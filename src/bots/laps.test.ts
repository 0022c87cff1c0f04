import { expect, test } from 'vitest';
import { fly } from '../../tools/testing/fly.ts';
import { SHEATHED, STURDY, scenario, seconds } from '../../tools/testing/index.ts';
import { px } from '../rules/units.ts';

test('lapper runs from wall to wall of a sealed room, and is hit all the same', () => {
  const game = scenario('horde-fight', STURDY, SHEATHED);
  const walls = [];
  fly(game, 'lapper', seconds(30), () => {
    const { x, w } = game.place.map.rooms[game.place.roomId].bounds;
    const wall = [x, x + w].find((side) => Math.abs(game.body.x - side) < px(4));
    if (wall !== undefined && wall !== walls.at(-1)) walls.push(wall);
  });
  expect(walls.length).toBeGreaterThan(4);
  expect(game.events('attackRolled').filter(({ target }) => target === 'hero')).not.toEqual([]);
});
