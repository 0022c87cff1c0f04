import { expect, test } from 'vitest';
import { fly } from '../../tools/testing/fly.ts';
import { content, DUMMIES, monsterAt, SHEATHED, scenario, seconds } from '../../tools/testing/index.ts';
import { step } from '../systems/index.ts';
import { createPilot, echoInfluenceOn } from './index.ts';
import { observe } from './observe.ts';
import { prefersOfferedEcho } from './picks.ts';

const cardsOf = (ids) => ids.map((id) => ({ id, level: 1 }));

/** A full bell, among monsters that only stand there. */
function amid(kinds, overrides = {}) {
  const monsters = kinds.map((kind, index) => monsterAt(kind, 16 + index));
  const game = scenario('hall', { monsters, bell: 1, quarters: 8, ...overrides }, { ...DUMMIES, ...SHEATHED });
  for (const monster of game.place.monsters) Object.assign(monster, { health: 999, maxHealth: 999 });
  return game;
}

const pack = Array(4).fill('goblin');

test.each([
  ['skilled', 1],
  ['steady', 1],
  ['hasty', 1],
  ['novice', 1],
  ['careless', 0],
])('in a pack %s rings a full bell %i times, and time goes on', (bot, rings) => {
  const game = fly(amid(pack), bot, seconds(12));
  const counts = ['bellRung', 'echoSet', 'timeResumed', 'commandRefused'].map((type) => game.events(type).length);
  expect(counts).toEqual([rings, rings, rings, 0]);
});

test('skilled keeps the bell from a last monster, and while its Spirit is low; novice does not', () => {
  const ringsOf = (bot) =>
    [amid(['goblin']), amid(pack, { spirit: 5 })].map((game) => fly(game, bot, seconds(5)).events('bellRung').length);
  expect([ringsOf('skilled'), ringsOf('novice')]).toEqual([
    [0, 0],
    [1, 1],
  ]);
});

test.each(['steady', 'novice', 'random'])('%s can be kept from ringing', (bot) => {
  const { sim } = amid(pack);
  const pilot = createPilot(content, bot, 'silent', 1, 0);
  const events = Array.from({ length: 1000 }, () => step(sim, pilot(sim.world))).flat();
  expect(events.filter(({ type }) => type === 'bellRung')).toEqual([]);
});

test('a bot that takes over at any moment of a ring gets time going again', () => {
  for (const moment of ['bellRung', 'turnStarted', 'bellAnswered']) {
    const game = amid(pack);
    game.ring();
    if (moment !== 'bellRung') game.next('turnStarted');
    if (moment === 'bellAnswered') game.send({ type: 'endTurn' });
    game.until(() => game.events(moment).length > 0);
    expect(fly(game, 'careless', seconds(8)).events('timeResumed'), moment).toHaveLength(1);
  }
});

/** The bell's turn with that hand, against enemies of that HP who barely attack. */
function turn(kinds, energy, hand, hp) {
  const game = amid(kinds);
  game.ring();
  game.next('turnStarted');
  Object.assign(game.duel, { energy, hand: cardsOf(hand).map((card, index) => ({ ...card, uid: 100 + index })) });
  for (const enemy of game.duel.enemies) Object.assign(enemy, { hp, intents: [{ kind: 'Attack', value: 1 }] });
  return game;
}

test('skilled strikes the one that stands for many, and hasty the first', () => {
  const struckBy = (bot) => {
    const game = turn(['goblin', 'kobold', 'kobold', 'kobold', 'kobold'], 1, ['strike'], 6);
    const { enemies } = game.duel;
    fly(game, bot, seconds(1));
    return enemies.filter(({ hp }) => hp === 0).map(({ monster }) => monster);
  };
  expect([struckBy('skilled'), struckBy('hasty')]).toEqual([['kobold'], ['goblin']]);
});

test('for the echo’s sake skilled blocks before the blow that ends the turn', () => {
  const game = turn(pack, 2, ['strike', 'defend'], 6);
  expect(echoInfluenceOn(game.sim)).toBe('plays');
  expect(fly(game, 'skilled', seconds(4)).events('echoSet')).toMatchObject([{ cards: ['defend', 'strike'] }]);
  expect(echoInfluenceOn(turn(pack, 1, ['strike'], 6).sim)).toBe('none');
});

test('skilled takes a prize’s echo only if it is better than its own', () => {
  const game = scenario('hall');
  game.run.echo.cards = cardsOf(['strike', 'strike']);
  const takes = (ids) => prefersOfferedEcho(content, { ...observe(game.sim), rewardEcho: cardsOf(ids) });
  expect([takes(['strike']), takes(['strike', 'strike', 'strike'])]).toEqual([false, true]);
});
