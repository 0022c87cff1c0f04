import { expect, test } from 'vitest';
import { EMPTY_WILDS, heroRolls } from '../../../../tools/testing/heroes.ts';
import { content, monsterAt, scenario } from '../../../../tools/testing/index.ts';
import { heroBox } from '../../place/movement/index.ts';
import { bestiary } from '../../queries/index.ts';
import { settle } from '../../reactions.ts';
import { playOf } from '../../sim.ts';
import { landBlow } from '../combat/index.ts';
import { rollAgainst } from '../weapons/roll.ts';

const ROLLS = 2000;
const hitShare = (rolls) => rolls.filter(({ hit }) => hit).length / rolls.length;

test.each([
  [1, 0.5],
  [2, 0.5 + content.nights[1].leastAim / 20],
])('on Night %i it lists a goblin once met, with the odds that the dice then bear out', (night, chanceToBeHit) => {
  const game = scenario('hall', { night, quarters: 4 * ROLLS, monsters: [monsterAt('goblin', 15, 99_999)] });
  expect(bestiary(game.sim)).toEqual([]);
  game.next('windupStarted');
  expect(bestiary(game.sim)).toMatchObject([{ id: 'goblin', xp: 5, chanceToHit: 0.65, chanceToBeHit }]);

  const play = playOf(game.sim);
  const [goblin] = game.place.monsters;
  const { blow } = goblin.attack;
  for (let roll = 0; roll < ROLLS; roll++) {
    game.place.avatar.invulnerable = null;
    landBlow(play, blow, heroBox(play));
    rollAgainst(play, goblin);
  }
  game.log.push(...settle(game.sim));
  expect(hitShare(heroRolls(game))).toBeCloseTo(0.65, 1.2);
  expect(hitShare(game.events('attackRolled').filter(({ by }) => by === goblin.id))).toBeCloseTo(chanceToBeHit, 1.2);
});

test('in the Wilds its aim follows the hero’s distance, and nothing else does', () => {
  const [near, far] = [200, 570].map((metres) => {
    const game = scenario('wilds', { metres }, EMPTY_WILDS);
    game.world.home.met.push('goblin');
    return bestiary(game.sim)[0];
  });
  expect(near).toMatchObject({ attackBonus: 2, chanceToBeHit: 0.5 });
  expect(far).toEqual({ ...near, attackBonus: 15, chanceToBeHit: 1 });
});
