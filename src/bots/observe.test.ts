import { expect, test } from 'vitest';
import {
  content,
  DUMMIES,
  monsterAt,
  newGame,
  SHEATHED,
  STURDY,
  scenario,
  seconds,
} from '../../tools/testing/index.ts';
import { tileOf } from '../rules/units.ts';
import { step } from '../systems/index.ts';
import { Observer, observe } from './observe.ts';
import { createPilot } from './pilot.ts';

function sight({ world }) {
  const view = observe({ content, world });
  const asked = Object.entries({ ...view, canWarpTo: view.rooms.map(({ id }) => view.canWarpTo(id)) });
  return structuredClone(
    Object.fromEntries(asked.map(([key, seen]) => [key, typeof seen === 'function' ? seen() : seen])),
  );
}

test('eyes that have watched all along see the minimap that a fresh look does', () => {
  const { sim } = scenario('horde-door', STURDY);
  const pilot = createPilot(content, 'skilled', 'eyes');
  const eyes = Observer.on(content, sim.world);
  const minimaps = new Set();
  const minimapIn = ({ rooms, barriers }) => JSON.stringify({ rooms, barriers });
  while (!sim.world.place.boxes.some(({ opened }) => opened) && sim.world.tick < 12_000) {
    step(sim, pilot(sim.world));
    expect(minimapIn(eyes.look())).toBe(minimapIn(observe(sim)));
    minimaps.add(minimapIn(eyes.look()));
  }
  expect(minimaps.size).toBeGreaterThan(3);
});

test('looking changes nothing', () => {
  const game = scenario('horde-fight');
  game.next('windupStarted');
  const { hash } = game;
  sight(game);
  expect(game.hash).toBe(hash);
});

test('only the first room and its neighbour are on the map at the start, and all else is solid', () => {
  const game = newGame();
  game.send({ type: 'startRun', seed: 'map' });
  const { rooms, drawMap } = sight(game);
  expect(rooms.map(({ kind, entered, doors }) => [kind, entered, doors.length])).toEqual([
    ['start', true, 1],
    ['horde', false, 0],
  ]);
  expect(drawMap.rooms).toEqual([]);
  for (const { id, bounds } of game.place.map.rooms) {
    const { x, y, w, h } = bounds;
    const tiles = ({ rows }) => rows.slice(tileOf(y), tileOf(y + h)).map((row) => row.slice(tileOf(x), tileOf(x + w)));
    if (rooms.some((room) => room.id === id)) expect(tiles(drawMap)).toEqual(tiles(game.place.map));
    else expect(tiles(drawMap).join('')).toMatch(/^#+$/);
  }
});

test('a monster off screen is not seen', () => {
  const game = scenario('hall', { monsters: [monsterAt('kobold', 20), monsterAt('goblin', 40)] }, DUMMIES);
  expect(sight(game).monsters.map(({ kind }) => kind)).toEqual(['kobold']);
});

test('one of the last few, off screen, is only a direction', () => {
  const game = scenario('horde-fight', { cards: {} }, { ...DUMMIES, ...SHEATHED });
  game.wait(seconds(2));
  const [last, ...others] = game.place.monsters;
  game.slay(others);
  Object.assign(last.body, { x: game.body.x + 900, y: game.body.y });
  expect(sight(game)).toMatchObject({ monsters: [], arrows: [{ x: 1, y: 0 }] });
});

test('the dice, the budget, cooldowns and whose turn it is to attack do not show', () => {
  const game = scenario('horde-fight');
  game.next('windupStarted');
  const before = sight(game);
  for (const stream of Object.values(game.run.rng)) Object.assign(stream, { key: 1, drawn: 2 });
  for (const monster of game.place.monsters) {
    Object.assign(monster, { cooldownTicks: 77, staggerImmuneTicks: 77, hopRestTicks: 77, health: 77 });
  }
  Object.assign(game.place, { nextWindupTick: 77, spawnBudget: 77 });
  expect(before.monsters.some(({ zones }) => zones.some(({ from }) => from > 0))).toBe(true);
  expect(sight(game)).toEqual(before);
});

test('in a duel the hand and the next intents show, but not the draw order or later intents', () => {
  const game = scenario('duel');
  game.next('turnStarted');
  const before = sight(game);
  game.duel.drawPile.reverse();
  for (const stream of Object.values(game.run.rng)) Object.assign(stream, { key: 1, drawn: 2 });
  for (const enemy of game.duel.enemies) enemy.intents = [enemy.intents[enemy.intentIndex]];
  expect(before.duel.duel.hand).toHaveLength(5);
  expect(before.duel.duel.enemies).toHaveLength(3);
  expect(sight(game)).toEqual(before);
});
