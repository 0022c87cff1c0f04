import { expect, test } from 'vitest';
import { atDoor, stepIn } from '../../../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../../../tools/testing/shipped.ts';
import { contains } from '../../../rules/geometry.ts';
import { tileOf } from '../../../rules/units.ts';
import { graphOf } from '../../place/navigation/index.ts';
import { terrainOf } from '../../place/terrain/index.ts';

const fightingRooms = shipped.rooms.all().filter(({ kind }) => kind === 'horde');

test.each(fightingRooms.map(({ id }) => id))(
  'anywhere in %s, and in the air, four stand apart on open floor',
  (template) => {
    const game = atDoor(template, 'left', { tuning: SHIPPED });
    stepIn(game, 'left');
    const graph = graphOf(game.play, 0);
    const terrain = terrainOf(game.play);
    const { bounds } = game.place.map.rooms[0];
    const four = game.place.monsters.slice(0, 4);
    for (const [index, kind] of ['kobold', 'slime', 'goblin', 'wisp'].entries())
      Object.assign(four[index], { kind, risingTicks: 0 });
    for (const [index, { x, y }] of graph.roundTripsFrom(graph.spotFor(game.body)).entries()) {
      if (index % 3 > 0) continue;
      const feet = { x, y: index % 2 && !terrain.blocks(x, y - 40, { w: 20, h: 90 }) ? y - 40 : y };
      for (const { body } of [game.place.avatar, ...four]) Object.assign(body, feet);
      game.run.duel = null;
      game.ring();
      const row = [game.duel.heroPosition, ...game.duel.enemies.map(({ position }) => position)];
      const isSound = (at, place) =>
        contains(bounds, at) &&
        terrain.isFloor(tileOf(at.x), tileOf(at.y)) &&
        !terrain.blocks(at.x, at.y, { w: 2, h: 44 }) &&
        (place === 0 || Math.abs(at.x - row[place - 1].x) >= 60);
      expect(row.every(isSound), JSON.stringify({ feet, row })).toBe(true);
    }
  },
);
