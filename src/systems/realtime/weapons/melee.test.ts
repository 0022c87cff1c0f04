import { describe, expect, test } from 'vitest';
import { bagOf, fromBag, heroRolls, TARGETS, wearing } from '../../../../tools/testing/heroes.ts';
import { monsterAt, scenario, seconds } from '../../../../tools/testing/index.ts';

const holding = (mainHand, monsters) =>
  scenario('hall', { hero: { equipment: wearing({ mainHand }), bag: bagOf({ mace: 1 }) }, monsters }, TARGETS);
const styles = (game) => game.events('swingStarted').map(({ style }) => style);

test.each(['worn_sword', 'dagger'])('a running hero swings no %s at a monster that will have been passed', (weapon) => {
  const game = holding(weapon, []);
  const behind = holding(weapon, [monsterAt('goblin', 16)]).place.monsters;
  game.hold('right', 500);
  game.press('right');
  game.place.monsters = behind;
  game.wait(seconds(1));
  expect(styles(game)).toEqual([]);
});

test('changing weapons spoils the blow on its way, and brings the next no sooner', () => {
  const game = holding('worn_sword', [monsterAt('goblin', 15)]);
  const { t: start } = game.next('swingStarted');
  fromBag(game, 'equip', 'mace');
  expect(game.next('attackRolled').t - start).toBe(1380 + 540);
});

describe('Double Slash', () => {
  test('replaces an attack with two rolls, at 190 and 430 ms, once in 10 s', () => {
    const game = holding('dagger', [monsterAt('goblin', 15)]);
    const { t: start } = game.next('swingStarted');
    game.wait(seconds(11.1));
    expect(
      heroRolls(game)
        .map(({ t }) => t - start)
        .slice(0, 3),
    ).toEqual([190, 430, 1920]);
    expect(styles(game)).toEqual(['doubleSlash', ...Array(7).fill('slash'), 'doubleSlash']);
  });

  test('skips its second strike if the first kills, even with another monster in reach', () => {
    const game = holding('dagger', [monsterAt('goblin', 15, 1), monsterAt('goblin', 16)]);
    game.wait(seconds(1));
    expect(heroRolls(game)).toHaveLength(1);
  });

  test('skips its second strike if the target is gone', () => {
    const game = holding('dagger', [monsterAt('goblin', 15)]);
    game.next('attackRolled');
    game.place.monsters[0].body.x += 200;
    game.wait(seconds(1));
    expect(heroRolls(game)).toHaveLength(1);
  });

  test('lands both strikes on the run', () => {
    const game = holding('dagger', [monsterAt('goblin', 24)]);
    game.hold('right', seconds(2));
    expect([styles(game), heroRolls(game).length]).toEqual([['doubleSlash'], 2]);
  });

  test.each([
    ['dagger', false],
    ['iron_sword', true],
  ])('is not used with a %s when its habit is %s', (weapon, on) => {
    const game = holding(weapon, [monsterAt('goblin', 15)]);
    game.send({ type: 'setHabit', habit: 'double_slash', on });
    expect(game.next('swingStarted').style).toBe('slash');
  });
});
