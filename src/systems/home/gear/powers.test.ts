import { expect, test } from 'vitest';
import { tuned } from '../../../../tools/testing/content.ts';
import { bagOf, fromBag, wearing } from '../../../../tools/testing/heroes.ts';
import { monsterAt, scenario } from '../../../../tools/testing/index.ts';
import { shipped } from '../../../../tools/testing/shipped.ts';
import { enterAct } from '../../run/flow/dungeon.ts';
import { perkOf } from '../hero/index.ts';

const WINGED = { 'gear.json': { leather_boots: { perks: { airJumps: 1 } } } };
const jumps = (game) => perkOf(game.play, 'airJumps');

test('a piece works from the start of a run or a trip, and not again in that act once it has been off', () => {
  const hero = { equipment: wearing({ boots: 'leather_boots' }), bag: bagOf({ iron_boots: 1 }) };
  expect(jumps(scenario('wilds', { hero }, WINGED))).toBe(1);
  for (const takeOff of [
    (game) => game.send({ type: 'unequip', slot: 'boots' }),
    (game) => fromBag(game, 'equip', 'iron_boots'),
  ]) {
    const game = scenario('hall', { hero }, WINGED);
    expect(jumps(game)).toBe(1);
    expect(takeOff(game)).toBeNull();
    expect(fromBag(game, 'equip', 'leather_boots')).toBeNull();
    expect(jumps(game)).toBe(0);
  }
});

test('a piece that is put on in an act wakes in the next', () => {
  const game = scenario('hall', { hero: { bag: bagOf({ leather_boots: 1 }) } }, WINGED);
  fromBag(game, 'equip', 'leather_boots');
  expect(jumps(game)).toBe(0);
  enterAct(game.play);
  game.wait(10);
  expect(jumps(game)).toBe(1);
});

const droppedBy = (source) => ({ 'items.json': { worn_axe: { droppedBy: source, dropChance: 1 } } });
const axesOf = (game) => game.events('itemDropped').filter(({ item }) => item === 'worn_axe').length;

test.each([
  ['elite', 'elite', {}, 1],
  ['elite', 'elite', { worn_axe: 1 }, 0],
  ['elite', 'duel', {}, 0],
  ['boss', 'elite', {}, 0],
])('what a %s drops, after a won %s with %j in the bag, falls %i times', (source, kind, bag, count) => {
  const game = scenario('duel', { hero: { bag: bagOf(bag) }, lineup: ['slime'], cards: {} }, droppedBy(source));
  game.next('turnStarted');
  game.duel.kind = kind;
  game.duel.enemies[0].hp = 1;
  game.send({ type: 'playCard', uid: game.duel.hand.find(({ id }) => id === 'strike').uid });
  game.until(() => game.screen === 'reward');
  expect(axesOf(game)).toBe(count);
});

test('what is found in the Wilds falls only there, and once', () => {
  const below = scenario('hall', { monsters: [monsterAt('goblin', 20)] }, droppedBy('wilds'));
  const above = scenario('wilds', {}, droppedBy('wilds'));
  above.until(() => above.place.monsters.length > 1);
  for (const game of [below, above]) {
    game.slay(game.place.monsters);
    game.wait(10);
  }
  expect([below, above].map(axesOf)).toEqual([0, 1]);
});

test.each([
  [{ leather_boots: { perks: { hearts: 1 } } }, 'gear can be taken off, so it cannot give "hearts"'],
  [{ rice_ball: {} }, 'only what is worn can have a power'],
  [{ glass_slipper: {} }, 'there is no item "glass_slipper"'],
  [{ leather_boots: { triggers: [{ on: 'landing', effects: [{ kind: 'draw' }] }] } }, '"draw" needs a duel'],
])('the powers %j are refused', (powers, cause) => {
  expect(() => tuned({ 'gear.json': powers })).toThrow(cause);
});

test('each shipped piece can be got, and three with what a first death banks', () => {
  const pieces = shipped.gear.ids().map((id) => shipped.items.get(id));
  expect(pieces.filter(({ soldAt, droppedBy }) => !soldAt && !droppedBy)).toEqual([]);
  expect(pieces.filter(({ soldAt, price }) => soldAt && price <= 60).length).toBeGreaterThanOrEqual(3);
});
