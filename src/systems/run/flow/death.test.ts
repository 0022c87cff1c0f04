import { describe, expect, test } from 'vitest';
import { bagOf, carried, fromBag, wearing } from '../../../../tools/testing/heroes.ts';
import { everyMonster, scenario, seconds } from '../../../../tools/testing/index.ts';
import { deathCost, heroStats } from '../../queries/index.ts';

const DEADLY = everyMonster({ attackBonus: 99 });
const veteran = (bag) => ({ level: 3, xp: 80, maxHp: 30, satiation: 400, bag: bagOf(bag) });

function dead(hero) {
  const game = scenario('phoenix', { hero }, DEADLY);
  game.next('heroDied');
  game.until(() => game.screen !== 'dying');
  return game;
}

test('a dead hero wakes in the inn’s bed, whole and fed, with gear and bag, less a level and most credits', () => {
  const equipment = wearing({ mainHand: 'mace', ring: 'jade_ring' });
  const game = dead({ ...veteran({ torch: 1 }), equipment });
  const bed = game.place.fixtures.find(({ kind }) => kind === 'bed');
  expect(game.place.avatar).toMatchObject({ asleep: true, body: { x: bed.x, y: bed.y } });
  expect(game.hero).toMatchObject({ level: 2, xp: 58, satiation: 1000, equipment });
  expect([carried(game), game.world.home.bank]).toEqual([{ torch: 1 }, 30]);
  expect(game.hero.spirit).toBe(heroStats(game.sim).maxSpirit);
  game.until(() => game.screen === 'play');
  game.hold('right', 100);
  expect([game.world.run, game.place.avatar.asleep]).toEqual([null, false]);
});

test('giving up costs what was foretold, and no talisman is spent', () => {
  const game = scenario('phoenix', { hero: veteran({ phoenix_talisman: 1 }) });
  expect(deathCost(game.sim)).toEqual({ xp: 22, credits: 60, level: 2 });
  game.send({ type: 'giveUp' });
  expect([game.hero.xp, game.world.home.bank, carried(game)]).toEqual([58, 30, { phoenix_talisman: 1 }]);
});

describe('the phoenix talisman', () => {
  const owner = veteran({ phoenix_talisman: 2, rice_ball: 1 });

  test('is refused to the living, and kept', () => {
    const game = scenario('phoenix', { hero: owner });
    expect([fromBag(game, 'useItem', 'phoenix_talisman'), carried(game).phoenix_talisman]).toEqual(['onlyWhenDead', 2]);
  });

  test('revives in place at 70 percent, with the XP still lost, no invulnerability and no wind-up', () => {
    const game = dead(owner);
    const { x } = game.body;
    game.wait(seconds(10));
    expect(fromBag(game, 'useItem', 'rice_ball')).toBe('notNow');
    fromBag(game, 'useItem', 'phoenix_talisman');
    expect([game.screen, game.run.quarters, game.run.credits, game.hero.xp]).toEqual(['play', 3, 90, 58]);
    expect(game.hero.spirit).toBe(Math.ceil(((game.hero.maxHp + 30) * 7) / 10));
    expect(game.place.avatar).toMatchObject({ invulnerable: null, body: { x } });
    expect(game.place.monsters.map(({ attack }) => attack)).toEqual([null, null]);
    expect(carried(game).phoenix_talisman).toBe(1);
  });

  test('has no cooldown: a second one answers the next death', () => {
    const game = dead(owner);
    fromBag(game, 'useItem', 'phoenix_talisman');
    game.until(() => game.screen === 'revive');
    expect([fromBag(game, 'useItem', 'phoenix_talisman'), game.screen]).toEqual([null, 'play']);
    expect(carried(game)).toEqual({ rice_ball: 1 });
  });

  test('is waited for by a dead hero, who regains nothing meanwhile', () => {
    const game = dead(owner);
    game.hero.spirit = 5;
    game.wait(seconds(40));
    expect([game.screen, game.hero.spirit]).toEqual(['revive', 5]);
  });

  test('can be declined, for one penalty only', () => {
    const game = dead(owner);
    game.send({ type: 'acceptDeath' });
    expect([game.screen, game.hero.xp, carried(game).phoenix_talisman]).toEqual(['result', 58, 2]);
  });

  test('lets a duel go on from the blow that killed', () => {
    const game = scenario('duel', { hero: { ...owner, equipment: {} }, spirit: 1, cards: {} });
    game.next('turnStarted');
    game.send({ type: 'endTurn' });
    game.until(() => game.screen === 'revive');
    fromBag(game, 'useItem', 'phoenix_talisman');
    expect(game.screen).toBe('duel');
    expect(game.next('turnStarted').round).toBe(2);
    expect(game.events('enemyActed').map(({ id }) => id)).toEqual(game.duel.enemies.map(({ id }) => id));
    expect(game.duel.hand).toHaveLength(5);
  });
});
