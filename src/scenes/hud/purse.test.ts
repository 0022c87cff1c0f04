import { expect, test } from 'vitest';
import { scenario } from '../../../tools/testing/index.ts';
import { isGoldWanted } from './purse.ts';

test('gold shows by a stall and by an omen that is unheard, but not in a fight', () => {
  expect(isGoldWanted(scenario('horde-fight', { gold: 50 }).world)).toBe(false);
  const game = scenario('show-wayside');
  const wanted = ['stall', 'omen'].map((kind) => {
    game.standAt(game.place.fixtures.find((fixture) => fixture.kind === kind));
    return isGoldWanted(game.world);
  });
  expect(wanted).toEqual([true, true]);
  for (const fixture of game.place.fixtures) fixture.used = true;
  expect(isGoldWanted(game.world)).toBe(false);
});
