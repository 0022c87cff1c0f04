import { expect, test } from 'vitest';
import { scenario } from '../../../tools/testing/index.ts';
import { cornerShares, isGoldWanted } from './purse.ts';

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

test('the minimap and the purse are never in the corner together', () => {
  const shares = Array.from({ length: 21 }, (_, step) => cornerShares(step / 20));
  expect(shares.filter(({ minimap, purse }) => minimap > 0 && purse > 0)).toEqual([]);
  expect([shares[0], shares[20]]).toEqual([
    { minimap: 1, purse: 0 },
    { minimap: 0, purse: 1 },
  ]);
});
