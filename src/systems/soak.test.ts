import { expect, test } from 'vitest';
import { scenario } from '../../tools/testing/index.ts';
import { soak } from '../../tools/testing/soak/index.ts';
import { brokenInvariant, nonNumberIn } from '../../tools/testing/soak/invariants.ts';
import { trapIn } from '../../tools/testing/soak/wayOn.ts';

test('a short soak breaks nothing', () => {
  const { faults, modes } = soak(
    [null, 'village', 'wilds', 'horde-fight', 'duel', 'menu-stall', 'boss'],
    'short',
    5000,
  );
  expect(faults).toEqual([]);
  expect(Object.keys(modes)).toEqual(expect.arrayContaining(['title', 'village', 'wilds', 'act 1', 'duel', 'visit']));
});

test.each([
  ['inside a wall', (game) => Object.assign(game.body, { y: game.body.y + 40 })],
  ['gold', (game) => Object.assign(game.run, { gold: -1 })],
  ['spawn budget', (game) => Object.assign(game.place, { spawnBudget: -1 })],
  ['world.place.camera.x is NaN', (game) => Object.assign(game.place.camera, { x: Number.NaN })],
  ['nothing in it to fight', (game) => game.place.monsters.splice(0)],
  ['nothing leaves the offer', (game) => Object.assign(game.run, { offer: [] })],
])('the checks notice "%s"', (fault, spoil) => {
  const game = scenario('horde-fight');
  const check = () => brokenInvariant(game.sim) ?? nonNumberIn(game.world) ?? trapIn(game.sim);
  game.next('roomSealed');
  expect(check()).toBeUndefined();
  spoil(game);
  expect(check()).toContain(fault);
});
