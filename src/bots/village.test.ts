import { expect, test } from 'vitest';
import { scenario } from '../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../tools/testing/shipped.ts';
import { ticks } from '../rules/units.ts';
import { step } from '../systems/index.ts';
import { createPilot, nextOutfitChoice, nextRescue } from './index.ts';

test('a bot fills its whole outfit, and tries other things before the next run', () => {
  const game = scenario('village-grown', {}, SHIPPED);
  const [first, second] = [1, 2].map((turn) => {
    for (let choice = nextOutfitChoice(game.sim, turn); choice; choice = nextOutfitChoice(game.sim, turn)) {
      expect(game.send(choice)).toBeNull();
    }
    return structuredClone(game.hero.outfit);
  });
  expect(Object.keys(first).toSorted()).toEqual(['active', 'books', 'familiar', 'potion', 'technique']);
  for (const part of Object.keys(first)) expect(second[part]).not.toEqual(first[part]);
});

test('a new hero is not sent into the Wilds', () => {
  expect(nextRescue(scenario('village', {}, SHIPPED).sim)).toBeNull();
});

test('a bot fetches the first wanderer on foot, and the second from her milestone', () => {
  const equipment = { mainHand: { item: 'iron_sword', enchant: 20 }, chest: { item: 'hemp_robe', enchant: 30 } };
  const game = scenario('village', { hero: { level: 8, maxHp: 90, equipment } }, SHIPPED);
  const starts = shipped.wanderers
    .ids()
    .slice(0, 2)
    .map((id) => {
      const { person, start } = nextRescue(game.sim);
      const pilot = createPilot(shipped, 'steady', id);
      game.send(start);
      for (let tick = 0; tick < ticks(400_000) && game.screen !== 'result'; tick++) step(game.sim, pilot(game.world));
      game.send({ type: 'dismissResult' });
      expect([person, game.world.home.rescued?.at(-1)]).toEqual([id, id]);
      return start.type;
    });
  expect(starts).toEqual(['move', 'startTrip']);
});
