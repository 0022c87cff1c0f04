import { expect, test } from 'vitest';
import {
  atDoor,
  DUMMIES,
  expectSameFuture,
  NO_OFFERS,
  SHEATHED,
  STURDY,
  scenario,
  stepIn,
} from '../../../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../../../tools/testing/shipped.ts';
import { distance } from '../../../rules/geometry.ts';
import { tileOf } from '../../../rules/units.ts';
import { terrainOf } from '../../place/terrain/index.ts';

function inFight(overrides = {}, tuning = DUMMIES) {
  const game = scenario('horde-fight', { cards: {}, ...overrides }, { ...SHEATHED, ...NO_OFFERS, ...tuning });
  game.next('packRisen');
  return game;
}

const living = (game) => game.place.monsters.filter(({ state }) => state !== 'dead');

test('it draws the four nearest into a duel, and the rest wait where they stand', () => {
  const game = inFight(STURDY, {});
  game.use('bell');
  const byDistance = living(game).toSorted((a, b) => distance(a.body, game.body) - distance(b.body, game.body));
  const others = () => byDistance.slice(4).map(({ body, health }) => ({ ...body, health }));
  const before = others();
  expect(game.events('duelStarted')).toMatchObject([
    { kind: 'bell', monsters: byDistance.slice(0, 4).map(({ id }) => id) },
  ]);
  game.next('turnStarted');
  game.wait(3000);
  expect(others()).toEqual(before);
});

test('one that cannot walk to its position is called there, which does not count as being stuck', () => {
  const game = inFight();
  for (const { body } of living(game)) body.y -= 1;
  game.use('bell');
  game.next('turnStarted');
  expect(game.events('monsterCalled').length).toBeGreaterThan(0);
  for (const { id, x, y } of game.events('monsterCalled')) {
    expect(game.duel.enemies.find((enemy) => enemy.id === id).position).toMatchObject({ x, y });
  }
  expect(game.events('monsterMoved')).toEqual([]);
});

test('each brings the share of health that it has left', () => {
  const game = inFight();
  for (const monster of living(game)) Object.assign(monster, { health: 25, maxHealth: 100 });
  game.use('bell');
  for (const { hp, maxHp } of game.duel.enemies) expect(hp).toBe(Math.round(maxHp / 4));
});

test('each one banished restores a quarter heart, there is no other reward, and the fight goes on', () => {
  const game = inFight({ cards: { ginseng: 1, lucky_pouch: 1 }, quarters: 1, embers: 0 });
  const pack = living(game).length;
  game.use('bell');
  game.banish();
  expect(game.events('duelWon')).toMatchObject([{ kind: 'bell', gold: 0 }]);
  expect(game.run).toMatchObject({ quarters: 5, gold: 0, reward: null });
  expect([game.screen, game.place.pickups, game.place.encounter.monsters.length]).toEqual(['play', [], pack - 4]);
  expect(game.use('bell')).toBe('nothingInReach');
});

test('wind-ups and shots are cancelled, and none begins for a second after', () => {
  const game = inFight(STURDY, {});
  game.standAt(game.place.fixtures.find(({ kind }) => kind === 'bell'));
  game.next('windupStarted');
  game.send({ type: 'interact' });
  game.banish();
  expect([game.place.hazards, living(game).filter(({ attack }) => attack)]).toEqual([[], []]);
  const { now } = game;
  expect(game.next('windupStarted').t - now).toBeGreaterThanOrEqual(1000);
});

test('banishing the last of a pack secures the room', () => {
  const game = inFight();
  game.slay(living(game).slice(2));
  game.use('bell');
  expect(game.duel.enemies).toHaveLength(2);
  game.banish();
  expect(game.next('roomSecured', 20).boxes).toBeGreaterThan(0);
});

test('it is refused while the pack is still rising, and is no use once the room is secured', () => {
  const game = scenario('horde-fight', {}, NO_OFFERS);
  game.next('roomSealed');
  expect(game.use('bell')).toBe('noOneToCall');
  game.slay();
  game.next('roomSecured');
  game.place.boxes = [];
  expect(game.use('bell')).toBe('nothingInReach');
});

test('it goes on from a save', () => {
  const game = inFight(STURDY, {});
  game.use('bell');
  expectSameFuture(game, (each) => {
    each.banish();
    each.wait(3000);
  });
});

const hordeRooms = shipped.rooms.all().filter(({ kind }) => kind === 'horde');

test.each(hordeRooms.map(({ id }) => id))('%s has a bell, where four can stand apart on open floor', (template) => {
  const game = atDoor(template, 'left', { tuning: SHIPPED });
  Object.assign(game.run, { quarters: 999 });
  stepIn(game, 'left');
  game.next('packRisen');
  expect(game.use('bell')).toBeNull();
  game.next('turnStarted');
  const terrain = terrainOf(game.play);
  const row = [game.body, ...game.duel.enemies.map(({ position }) => position)];
  for (const [index, feet] of row.entries()) {
    expect(terrain.isFloor(tileOf(feet.x), tileOf(feet.y))).toBe(true);
    expect(terrain.blocks(feet.x, feet.y, { w: 2, h: 44 })).toBe(false);
    if (index > 0) expect(distance(feet, row[index - 1])).toBeGreaterThanOrEqual(60);
  }
});
