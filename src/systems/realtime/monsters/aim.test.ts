import { expect, test } from 'vitest';
import { scenario } from '../../../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../../../tools/testing/shipped.ts';
import { nextOutfitting } from '../../../bots/career/outfitting.ts';
import { nightOdds } from '../../queries/index.ts';
import { aimOf } from './aim.ts';

const FOLLOWING = { 'rules/monsters.json': { aimFollowsGuard: { within: 16, most: 30 } } };
const robed = (enchant) => ({ equipment: { chest: { item: 'hemp_robe', enchant } } });
const koboldsAim = ({ play, body }) => aimOf(play, play.content.monsters.get('kobold'), 1, body);

test.each([
  [12, 1],
  [16, 1],
  [17, 2],
  [40, 25],
  [70, 31],
])('against Guard %i a kobold on the first Night aims at +%i', (guard, aim) => {
  expect(koboldsAim(scenario('hall', { hero: robed(guard - 12) }, FOLLOWING))).toBe(aim);
});

test('aim follows neither the Guard that a run adds, nor any in the Wilds', () => {
  const pelted = scenario('hall', { hero: robed(4), cards: { tiger_pelt: 3 } }, FOLLOWING);
  const outside = scenario('wilds', { hero: robed(28) }, FOLLOWING);
  expect([pelted, outside].map(koboldsAim)).toEqual([1, 1]);
});

// What a run banks on the first Night, for one who clears a quarter of them and for one who clears them all.
test.each([2300, 6700])(
  'with the gear that three runs of %i credits buy, each Night is 35 to 65 percent parried',
  (aRun) => {
    const game = scenario('village', { bank: 0, hero: {} }, SHIPPED);
    for (const [index, { bankMultiplier }] of shipped.nights.entries()) {
      const [own, ...earlier] = Array.from({ length: index + 1 }, (_, back) => nightOdds(game.sim, index + 1 - back));
      expect(own.parried).toBeGreaterThanOrEqual(0.35);
      expect(own.parried).toBeLessThanOrEqual(0.65);
      for (const share of earlier.flatMap(({ byAct }) => byAct)) expect(share).toBeLessThan(0.8);
      game.world.home.bank += 3 * aRun * bankMultiplier;
      for (let errand = nextOutfitting(game.sim); errand; errand = nextOutfitting(game.sim))
        expect(game.send(errand)).toBeNull();
    }
  },
);
