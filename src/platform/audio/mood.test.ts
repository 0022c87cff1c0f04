import { expect, test } from 'vitest';
import { content, newGame, scenario } from '../../../tools/testing/index.ts';
import { moodOf } from './mood.ts';

const moodIn = (game) => Object.values(moodOf(game.world, game.sim.content));
const sealed = { room: 1, monsters: [] };

test('the title has the village piece, and the village adds its drum', () => {
  expect(moodIn(newGame())).toEqual(['village', false]);
  expect(moodIn(scenario('village'))).toEqual(['village', true]);
});

test('a region plays the piece that it names', () => {
  const game = scenario('horde-door', {}, { 'regions.json': { crypt: { music: 'wilds' } } });
  expect(moodIn(game)).toEqual(['wilds', false]);
});

test('a boss plays the piece that it names, in its duel too', () => {
  const game = scenario('boss', {}, { 'bosses.json': { king_slime: { music: 'wilds' } } });
  game.next('bossAppeared');
  expect(moodIn(game)).toEqual(['wilds', false]);
  for (const boss of game.place.monsters) boss.health = 0;
  game.next('bossBroken');
  expect(moodIn(game)).toEqual(['wilds', true]);
});

test('the drive enters as the doors seal', () => {
  const game = scenario('horde-door');
  expect(moodIn(game)).toEqual(['crypt', false]);
  game.hold('right', 2000);
  expect(game.events('roomSealed')).toHaveLength(1);
  expect(moodIn(game)).toEqual(['crypt', true]);
});

const wilds = (x) => ({ camera: { x: 0 }, monsters: [{ body: { x }, risingTicks: 0 }] });
const throne = (bossPhase) => ({ encounter: sealed, monsters: [{ kind: 'slime' }, { kind: 'king_slime', bossPhase }] });

test.each([
  ['the empty Wilds', { kind: 'wilds' }, wilds(900), 'wilds', false],
  ['the Wilds with a monster in sight', { kind: 'wilds' }, wilds(300), 'wilds', true],
  ['a new duel', { duel: { kind: 'duel', round: 1 } }, {}, 'duel', false],
  ['a long duel', { duel: { kind: 'duel', round: 3 } }, {}, 'duel', true],
  ['an elite', { duel: { kind: 'elite', round: 1 } }, {}, 'duel', true],
  ['a won duel', { duel: { kind: 'elite', phase: 'won' } }, {}, 'duel', false],
  ['a boss', {}, throne(0), 'boss', false],
  ['an enraged boss', {}, throne(1), 'boss', true],
  ["a boss's duel", { duel: { kind: 'boss', round: 1 } }, throne(1), 'boss', true],
  ['death in a sealed room', { ending: {} }, { encounter: sealed }, null, false],
])('the mood of %s', (_, run, place, piece, driven) => {
  expect(moodOf({ run, place }, content)).toEqual({ piece, driven });
});
