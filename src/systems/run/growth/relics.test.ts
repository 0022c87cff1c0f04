import { describe, expect, test } from 'vitest';
import { among, finishRing, ringForHand } from '../../../../tools/testing/bell.ts';
import {
  everyMonster,
  expectSameFuture,
  monsterAt,
  SHEATHED,
  STURDY,
  scenario,
} from '../../../../tools/testing/index.ts';
import { atTable, nextTurn, playCard, sparring } from '../../../../tools/testing/table.ts';
import { observe } from '../../../bots/observe.ts';
import { answerRelics } from '../../../bots/picks.ts';
import { createRng } from '../../../rules/rng.ts';
import { applyEffects } from '../../cards/effects/index.ts';
import { bossInFight } from '../../queries/index.ts';
import { stacksOf } from '../../realtime/combat/index.ts';
import { rollAgainst } from '../../realtime/weapons/roll.ts';
import { drawRelics, gainRelic, relicsLeft } from './relics.ts';
import { swapsFor } from './swaps.ts';

const eachTurn = (kind, amount) => ({ triggers: [{ on: 'turnStart', effects: [{ kind, amount }] }] });
const NO_BOON = { perks: {}, triggers: [] };
/** Some of the frozen relics, made over. */
const remade = (relics) => ({
  'relics.json': Object.fromEntries(Object.entries(relics).map(([id, relic]) => [id, { ...NO_BOON, ...relic }])),
});
const withPerks = (perks) => remade({ flint: { perks } });
const HOLDING = { relics: ['flint'] };

describe('after a boss', () => {
  const HOARD = ['flint', 'ox_horn', 'brazier', 'ash_urn'];
  const boss = { rarity: 'boss', ...eachTurn('energy', 1), price: eachTurn('loseSpirit', 2) };
  const tuning = { ...SHEATHED, ...remade(Object.fromEntries(HOARD.map((id) => [id, boss]))) };

  function beaten(overrides = {}, changes = tuning) {
    const game = scenario('boss', { cards: {}, ...STURDY, ...overrides }, changes);
    game.next('bossAppeared');
    const body = bossInFight(game.sim);
    game.until(() => body.risingTicks === 0);
    game.wound(body, body.health);
    game.banish();
    return game;
  }

  test('three boss relics that are not held wait behind the prize, and one is taken', () => {
    const game = beaten(HOLDING);
    const offer = [...game.run.relicOffer];
    expect([game.screen, offer.toSorted()]).toEqual(['relic', ['ash_urn', 'brazier', 'ox_horn']]);
    expect(game.events('relicsOffered')).toMatchObject([{ relics: offer }]);
    expect(game.send({ type: 'chooseRelic', index: 3 })).toBe('noSuchChoice');
    expectSameFuture(game, (each) => each.send({ type: 'chooseRelic', index: 1 }));
    expect([game.screen, game.run.build.relics]).toEqual(['play', ['flint', offer[1]]]);
    expect(game.send({ type: 'chooseRelic', index: 0 })).toBe('notNow');
  });

  test('none need be taken, and the last boss offers none', () => {
    const game = beaten();
    game.send({ type: 'chooseRelic', index: null });
    expect([game.screen, game.run.build.relics]).toEqual(['play', []]);
    expect(beaten({ act: 3 }).screen).toBe('play');
  });

  test('a boss relic is found nowhere else', () => {
    const { play } = scenario('hall', {}, tuning);
    while (gainRelic(play));
    expect(play.content.relics.ids().filter((id) => !play.run.build.relics.includes(id))).toEqual(
      expect.arrayContaining(HOARD),
    );
  });

  test('its price works as its gift does', () => {
    const game = atTable({ ...HOLDING, spirit: 20 }, { ...sparring(), ...tuning });
    expect([game.duel.energy, game.hero.spirit]).toEqual([4, 18]);
  });

  test('skilled takes the one that gives most beyond its price, or none', () => {
    const dear = { ...boss, price: { perks: { lessEnergy: 2 } } };
    const { sim } = scenario('hall', {}, remade({ flint: dear, ox_horn: boss }));
    const choice = (relicOffer) => answerRelics(sim.content, { ...observe(sim), relicOffer }).index;
    expect([choice(['flint', 'ox_horn']), choice(['flint'])]).toEqual([1, null]);
  });
});

test('a relic is drawn by its rarity, and more often into a deck of its plan', () => {
  const tuning = {
    ...remade({ flint: { plans: ['burn'] }, ox_horn: { rarity: 'rare' } }),
    'cards.json': { brand: { plans: ['burn'] } },
    'rules/relics.json': { rarities: { common: { weight: 9 }, rare: { weight: 3 } } },
    'rules/duel.json': { offers: { lean: { perCard: 2, most: 4 } } },
  };
  const shareOfFlint = (techniques) => {
    const { play } = scenario('hall', { techniques }, tuning);
    const rng = createRng('draws', 'relics');
    const drawn = Array.from({ length: 2000 }, () => drawRelics(play, rng, 1, ['flint', 'ox_horn'])[0]);
    expect(relicsLeft(play)).toContain('ox_horn');
    return drawn.filter((id) => id === 'flint').length / drawn.length;
  };
  expect(shareOfFlint([])).toBeCloseTo(0.75, 1);
  expect(shareOfFlint(['brand'])).toBeCloseTo(0.9, 1);
});

describe('a perk that changes a rule', () => {
  test('activeSlots: a fifth active needs no swap', () => {
    const cards = { sickle: 1, foxfire: 1, red_beans: 1, salt_circle: 1 };
    const swaps = (relics) => swapsFor(scenario('hall', { cards, relics }, withPerks({ activeSlots: 1 })).play);
    expect([swaps([]).length > 0, swaps(['flint'])]).toEqual([true, []]);
  });

  test('lessEnergy and fewerCards: every turn gives less', () => {
    const game = atTable(HOLDING, { ...sparring(), ...withPerks({ lessEnergy: 1, fewerCards: 2 }) });
    nextTurn(game);
    expect([game.duel.energy, game.duel.hand.length]).toEqual([2, 3]);
  });

  test('dieBonus: each open die is higher', () => {
    const dice = (perks) => {
      const game = atTable(HOLDING, { ...sparring(), ...remade({ flint: { perks, ...eachTurn('roll', 1) } }) });
      return game.duel.dice;
    };
    expect(dice({ dieBonus: 2 })).toEqual(dice({}).map((die) => die + 2));
  });

  test('bellTurns: a ring gives a second turn, and what waited for it comes once', () => {
    const game = ringForHand(among(['ogre'], { ...HOLDING, ...STURDY }, withPerks({ bellTurns: 1 })));
    const later = { kind: 'later', at: 'turnStart', effects: [{ kind: 'block', amount: 7 }] };
    applyEffects(game.play, [later], { source: 'flint' });
    game.send({ type: 'endTurn' });
    game.next('turnStarted');
    expect([game.duel.round, game.duel.energy, game.duel.hand.length, game.duel.hero.block]).toEqual([2, 3, 5, 7]);
    finishRing(game);
    expect(game.events('turnStarted')).toHaveLength(2);
  });

  test('slowBellPercent: a deed fills the bell less', () => {
    const charge = (relics) => {
      const game = among(['kobold'], { relics }, withPerks({ slowBellPercent: 40 }));
      game.slay(game.place.monsters);
      return game.run.bell.charge;
    };
    expect(charge(['flint']) / charge([])).toBeCloseTo(0.6);
  });
});

describe('in real time', () => {
  const paying = (on) => remade({ flint: { triggers: [{ on, effects: [{ kind: 'gold' }] }] } });

  test('a weapon’s every 1 is a fumble', () => {
    const game = among(['ogre'], HOLDING, paying('fumble'));
    for (let swing = 0; swing < 200; swing++) rollAgainst(game.play, game.place.monsters[0]);
    game.wait(20);
    const ones = game.events('attackRolled').filter(({ roll }) => roll === 1).length;
    expect([ones > 0, game.run.gold]).toEqual([true, ones]);
  });

  test('a binding is a moment', () => {
    const game = atTable(HOLDING, { ...sparring(), ...paying('bound') });
    Object.assign(game.duel.enemies[0], { hp: 1, spare: 99 });
    playCard(game, 'strike');
    expect([game.events('monsterBound').length, game.run.gold]).toEqual([1, 1]);
  });

  test('a shield that breaks is a moment', () => {
    const tuning = { ...SHEATHED, ...everyMonster({ attackBonus: 100 }), ...paying('shieldBroke') };
    const game = scenario('hall', { ...HOLDING, cards: {}, monsters: [monsterAt('kobold', 15)] }, tuning);
    game.run.shields = 1;
    game.next('shieldBroke');
    expect(game.run.gold).toBe(1);
  });

  test('a status grows with the act, stops at its most, and is carried into the bell', () => {
    const game = among(['ogre'], { act: 2 });
    const effects = [
      { kind: 'inflict', status: 'burn', amount: 3, perAct: true },
      { kind: 'inflict', status: 'daunted', amount: 9 },
      { kind: 'rouse', status: 'strength', amount: 4 },
    ];
    applyEffects(game.play, effects, { source: 'flint' });
    const [ogre] = game.place.monsters;
    expect([stacksOf(ogre, 'burn'), stacksOf(ogre, 'daunted'), stacksOf(game.run, 'strength')]).toEqual([6, 3, 4]);
    const { duel } = ringForHand(game);
    const carried = Math.round(4 / game.sim.content.rules.echo.scaleByAct[1]);
    expect([duel.enemies[0].statuses.daunted, duel.hero.statuses.strength]).toEqual([3, carried]);
  });

  test('a potion has its other face, and is not wasted on an empty room', () => {
    const tuning = { 'potions.json': { fire_wine: { fight: [{ kind: 'blast', amount: 5 }] } } };
    const drink = { type: 'drinkPotion', index: 0 };
    expect(among([], { potions: ['fire_wine'] }, tuning).send(drink)).toBe('onlyInFight');
    const game = among(['ogre'], { potions: ['fire_wine'] }, tuning);
    expect(game.send(drink)).toBeNull();
    expect(game.events('monsterHurt')).toMatchObject([{ damage: 5, by: 'fire_wine' }]);
  });
});
