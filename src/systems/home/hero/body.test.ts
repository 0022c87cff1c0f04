import { describe, expect, test } from 'vitest';
import { bagOf, carried, fromBag, inVillage, scores, TARGETS } from '../../../../tools/testing/heroes.ts';
import { content, everyMonster, monsterAt, SHEATHED, scenario, seconds } from '../../../../tools/testing/index.ts';
import { heroHunger, heroRegeneration, heroStats } from '../../queries/index.ts';

const hall = (hero = {}, more = {}, tuning = {}) =>
  scenario('hall', { hero: { attributes: scores(), ...hero }, spirit: 20, ...more }, tuning);
function healings(game, ms) {
  game.wait(ms);
  return game.events('spiritHealed').map(({ t, amount }) => [t, amount]);
}

describe('regeneration', () => {
  test('level 6 with CON 12 regains 3 Spirit every 16 s, up to the maximum', () => {
    const game = hall({ level: 6, attributes: scores({ con: 12 }) }, { spirit: 40 });
    expect(healings(game, seconds(48)).flat()).toEqual([16_000, 3, 32_000, 1]);
  });

  test('a hungry hero regains it half as often', () => {
    expect(healings(hall({ satiation: 300 }), seconds(48))).toEqual([[32_000, 1]]);
  });

  test.each([
    ['weak', { satiation: 99 }, {}],
    ['debuff', {}, { debuffs: ['food_poisoning'] }],
    ['timeLimit', {}, { clockMs: content.acts.get('old_crypt').timeLimitMs }],
    ['combat', {}, { monsters: [monsterAt('goblin', 15)] }],
  ])('%s stops it, but not mana', (stoppedBy, hero, more) => {
    const game = hall(hero, more, TARGETS);
    game.hero.mana = 0;
    expect(healings(game, seconds(32))).toEqual([]);
    expect(heroRegeneration(game.sim).stoppedBy).toBe(stoppedBy);
    expect(game.hero.mana).toBe(2);
  });

  test('it waits 10 s from the last blow taken', () => {
    const tuning = { ...SHEATHED, ...everyMonster({ attackBonus: 99 }) };
    const game = hall({}, { monsters: [monsterAt('goblin', 15)], quarters: 8 }, tuning);
    game.next('heroHurt');
    game.slay(game.place.monsters);
    expect(game.until(() => heroRegeneration(game.sim).stoppedBy === null)).toBe(10_000);
  });
});

describe('hunger', () => {
  test('satiation falls by 1 every 2 s, but not in the village', () => {
    const games = [hall(), inVillage()];
    for (const game of games) game.wait(seconds(10));
    expect(games.map(({ hero }) => hero.satiation)).toEqual([995, 1000]);
  });

  test('300 is hungry and under 100 is weak', () => {
    const states = [301, 300, 100, 99].map((satiation) => heroHunger(hall({ satiation }).sim));
    expect(states).toEqual(['fed', 'hungry', 'hungry', 'weak']);
  });

  test.each([
    [true, { raw_fish: 1, rice_cake: 1, rice_ball: 1, rice_wine: 1 }, 550],
    [true, { raw_fish: 1, rice_wine: 1 }, 300],
    [false, { rice_ball: 1 }, 300],
  ])('with eating by itself %s and %j, growing hungry leaves %i', (on, bag, satiation) => {
    const game = hall({ satiation: 301, bag: bagOf(bag) });
    game.send({ type: 'setHabit', habit: 'auto_eat', on });
    game.wait(seconds(2));
    expect(game.hero.satiation).toBe(satiation);
  });

  test('a full hero keeps the food', () => {
    const game = inVillage({ bag: bagOf({ rice_ball: 1 }) });
    expect(fromBag(game, 'useItem', 'rice_ball')).toBe('notHungry');
    expect(carried(game)).toEqual({ rice_ball: 1 });
  });

  test('the inn refills satiation, Spirit and mana', () => {
    const game = inVillage();
    Object.assign(game.hero, { satiation: 5, spirit: 1, mana: 0 });
    game.send({ type: 'rest' });
    expect(game.hero).toMatchObject({ satiation: 1000, spirit: 44, mana: 16 });
  });
});

describe('debuffs', () => {
  test('raw fish poisons 70 percent of the time', () => {
    const game = inVillage({ bag: bagOf({ raw_fish: 1000 }) });
    while (game.hero.bag.length > 0) {
      game.hero.satiation = 0;
      fromBag(game, 'useItem', 'raw_fish');
    }
    expect(game.events('debuffGained').length / 1000).toBeCloseTo(0.7, 1);
  });

  test.each([
    [10, 300],
    [18, 240],
    [3, 345],
  ])('with WIS %i, food poisoning and drink last %i s', (wis, length) => {
    const game = hall({ attributes: scores({ wis }) }, { debuffs: ['food_poisoning', 'drunk'] });
    expect(game.hero.debuffs.map((debuff) => debuff.length / 100)).toEqual([length, length]);
  });

  test('bleeding takes 1 Spirit a second for 8 s, gives no invulnerability and stops regeneration', () => {
    const game = hall({}, { debuffs: ['bleeding'] });
    game.next('spiritHurt');
    expect([game.place.avatar.invulnerable, heroRegeneration(game.sim).stoppedBy]).toEqual([null, 'debuff']);
    game.wait(seconds(9));
    expect(game.events('spiritHurt').map(({ t }) => t / 1000)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect(game.hero).toMatchObject({ spirit: 12, debuffs: [] });
  });

  test('bleeding can kill, and death clears every debuff', () => {
    const game = hall({}, { debuffs: ['drunk', 'bleeding'], spirit: 2 });
    expect(game.next('heroDied').cause).toEqual({ kind: 'debuff', debuff: 'bleeding' });
    expect(game.hero.debuffs).toEqual([]);
  });

  test('a monster’s blow can leave its debuff', () => {
    const tuning = { ...SHEATHED, ...everyMonster({ attackBonus: 99, debuff: 'bleeding' }) };
    const game = hall({}, { monsters: [monsterAt('goblin', 15)] }, tuning);
    expect(game.next('debuffGained')).toMatchObject({ debuff: 'bleeding', t: game.events('heroHurt')[0].t });
  });

  test('cups cost 0, 2 and 5 to hit and give actives 5 percent each, up to three', () => {
    const game = hall({ bag: bagOf({ rice_wine: 4 }) });
    const cups = [1, 2, 3, 4].map(() => {
      fromBag(game, 'useItem', 'rice_wine');
      return heroStats(game.sim);
    });
    expect(cups.map(({ attackBonus }) => attackBonus)).toEqual([0, -2, -5, -5]);
    expect(cups.map(({ activePower }) => Math.round(activePower * 100))).toEqual([105, 110, 115, 115]);
  });
});
