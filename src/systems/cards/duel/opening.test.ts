import { describe, expect, test } from 'vitest';
import { atDoor, content, scenario, seconds, stepIn } from '../../../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../../../tools/testing/shipped.ts';
import { SIDES } from '../../../content/index.ts';
import { contains } from '../../../rules/geometry.ts';
import { Terrain } from '../../index.ts';
import { intentOf } from '../../queries/index.ts';

const { staging } = content.rules.duel;

function opened(overrides, tuning) {
  const game = scenario('duel', overrides, tuning);
  game.next('turnStarted');
  return game;
}

test('the line-up waits in sight, out of reach of real time, and is then the enemies', () => {
  const game = scenario('duel', { at: { column: 42, row: 15 } });
  const waiting = structuredClone(game.place.monsters);
  game.wait(seconds(3));
  expect(game.place.monsters).toMatchObject(waiting.map(({ id, body, health }) => ({ id, body, health })));
  game.press('right');
  expect(game.next('duelStarted')).toMatchObject({ kind: 'duel', monsters: waiting.map(({ id }) => id) });
  game.next('turnStarted');
  expect(game.place.monsters).toMatchObject(waiting.map(({ id, body }) => ({ id, body })));
  expect(game.events('activeFired')).toEqual([]);
});

const duelRooms = shipped.rooms.all().filter(({ kind }) => kind === 'duel');
const WAYS_IN = SIDES.flatMap((side) => [false, true].map((mirrored) => ({ side, mirrored })));

describe.each(duelRooms)('$id', ({ id }) => {
  test.each(WAYS_IN)('from the $side door, mirrored $mirrored, all stand apart on one floor', ({ side, mirrored }) => {
    for (const lineup of [['slime'], ['slime', 'goblin', 'wisp', 'kobold']]) {
      const game = atDoor(id, side, { mirrored, lineup, tuning: SHIPPED });
      stepIn(game, side);
      game.next('turnStarted', seconds(4));
      const [{ bounds, focus }] = game.place.map.rooms;
      const terrain = new Terrain(game.place.map);
      const fighters = [game.body, ...game.duel.enemies.map(({ position }) => position)];
      for (const at of fighters) {
        expect([at.y, terrain.floorBelow(at).y]).toEqual([focus.y, focus.y]);
        const body = [at.x, at.y, shipped.rules.movement.bodyPx] as const;
        expect([contains(bounds, at), terrain.blocks(...body), terrain.pricks(...body)]).toEqual([true, false, false]);
      }
      const ahead = fighters.map(({ x }) => (x - game.body.x) * game.place.avatar.facing);
      for (const [index, x] of ahead.slice(1).entries())
        expect(x - ahead[index]).toBeGreaterThan(staging.spacingPx - 1);
      expect(ahead.at(-1)).toBeLessThanOrEqual(staging.farthestPx + 1);
    }
  });
});

test('of five monsters the first four take part, with a warning', () => {
  const game = opened({ lineup: ['slime', 'kobold', 'goblin', 'wisp', 'green_mushroom'] });
  expect(game.events('warning')).toMatchObject([{ code: 'lineupTooLarge', room: 1, count: 5 }]);
  expect(game.place.monsters.map(({ kind }) => kind)).toEqual(['slime', 'kobold', 'goblin', 'wisp']);
  expect(game.duel.enemies).toHaveLength(4);
});

test('twins start at different steps of their pattern', () => {
  const { enemies } = opened({ lineup: Array(3).fill('green_mushroom') }).duel;
  expect(enemies.map(intentOf).map(({ value }) => value)).toEqual([7, 3, 9]);
});

test.each([
  [1, 16, [5, 5, 4, 8]],
  [2, 26, [8, 8, 6, 13]],
  [3, 35, [11, 11, 9, 18]],
])('in act %i an orange mushroom has %i HP and intents of %j', (act, hp, values) => {
  const [enemy] = opened({ act, lineup: ['orange_mushroom'] }).duel.enemies;
  expect([enemy.hp, enemy.intents.map(({ value }) => value)]).toEqual([hp, values]);
});

test('a monster takes its HP and intents from the entry that its enemyId names', () => {
  const [enemy] = opened({ lineup: ['goblin'] }, { 'monsters.json': { goblin: { enemyId: 'orange_mushroom' } } }).duel
    .enemies;
  expect([enemy.hp, enemy.intents.map(({ value }) => value)]).toEqual([16, [5, 5, 4, 8]]);
});

test("an elite's HP and intents take the node's multiplier on top of the act's", () => {
  const scene = {
    act: 2,
    rooms: ['practice-hall', 'crypt-champions-tomb'],
    at: undefined,
    lineup: ['orange_mushroom'],
  };
  const game = scenario('duel', scene, { 'rules/duel.json': { nodes: { elite: { multiplier: 2.5 } } } });
  game.standAt(game.place.map.rooms[1].focus);
  const [enemy] = game.duel.enemies;
  expect([enemy.hp, enemy.intents.map(({ value }) => value)]).toEqual([64, [20, 20, 16, 32]]);
});

test.each([
  [0, 0],
  [3, 3],
  [30, 10],
])('with Guard 10 + %i the hero starts with %i block', (guard, block) => {
  const game = scenario('duel', {}, { 'items.json': { hemp_robe: { guard } } });
  game.hero.attributes.dex = 10;
  game.next('turnStarted');
  expect(game.duel.hero.block).toBe(block);
});

test("the hero cannot be steered in a duel, and the act's clock stops", () => {
  const game = opened();
  const before = [game.body.x, game.run.clockTicks];
  game.hold('left', seconds(1));
  expect([game.body.x, game.run.clockTicks]).toEqual(before);
});
