import { expect, test } from 'vitest';
import { fly } from '../../tools/testing/fly.ts';
import { content, DUMMIES, monsterAt, scenario, seconds } from '../../tools/testing/index.ts';
import { observe } from './observe.ts';
import { answerOffer, answerReward } from './picks.ts';

const offered = (id, level = 1) => ({ kind: content.actives.has(id) ? 'active' : 'passive', id, level });

function answerTo(cards, offer, canReroll = true) {
  const view = observe(scenario('hall', { cards, quarters: 12 }).sim);
  return answerOffer(content, { ...view, offer, canReroll: () => canReroll });
}

test("skilled takes an active's pair, and then its levels", () => {
  const offer = [offered('foxfire'), offered('silk_thread'), offered('whetstone')];
  expect(answerTo({ sickle: 4, red_beans: 1 }, offer)).toEqual({ type: 'chooseOffer', index: 2 });
  const levels = [offered('red_beans', 4), offered('sickle', 4), offered('foxfire')];
  expect(answerTo({ sickle: 3, red_beans: 3, whetstone: 1 }, levels)).toEqual({ type: 'chooseOffer', index: 1 });
});

test('skilled keeps the last slot for a pair: it rerolls, and with no reroll it skips', () => {
  const cards = { sickle: 5, ginseng: 1, incense: 1, inkstone: 1 };
  const offer = ['silk_thread', 'tiger_pelt', 'water_clock'].map((id) => offered(id));
  expect(answerTo(cards, offer)).toEqual({ type: 'rerollOffer' });
  expect(answerTo(cards, offer, false)).toEqual({ type: 'skipOffer' });
});

test('skilled takes a card that feeds on Burn only into a deck that burns', () => {
  const choice = (cards) =>
    answerReward(content, { ...observe(scenario('hall', { cards }).sim), reward: ['flashover'] });
  expect([choice({}).index, choice({ foxfire: 1 }).index]).toEqual([null, 0]);
});

const between = (rooms, overrides) =>
  scenario('hall', { rooms: ['practice-hall', ...rooms, 'practice-exit'], ...overrides });

test('skilled saves a chest while an awakening is near, and goes back for it', () => {
  const game = between(['crypt-reliquary', 'practice-horde'], { cards: { sickle: 4, whetstone: 1 }, quarters: 20 });
  fly(game, 'skilled', seconds(150), () => {
    if (game.place.encounter) game.run.build.actives[0].level = 5;
  });
  expect(game.events('cardAwakened')).toMatchObject([{ card: 'sickle' }]);
});

test.each([
  ['skilled', ['campfire', 'omen', 'stall']],
  ['novice', ['campfire', 'omen', 'stall']],
  ['careless', []],
])('%s stops at %j, and goes on', (bot, hosts) => {
  const game = between(['crypt-whispering-well', 'crypt-pedlars-niche', 'crypt-candle-cell'], { gold: 200 });
  fly(game, bot, seconds(120));
  expect([...new Set(game.events('visitStarted').map(({ kind }) => kind))].sort()).toEqual(hosts);
  // One that does not plan may walk away from a stall.
  const chosenAt = game.events('optionChosen').map(({ kind }) => kind);
  expect(chosenAt).toEqual(expect.arrayContaining(hosts.filter((kind) => bot === 'skilled' || kind !== 'stall')));
  expect(game.events('commandRefused')).toEqual([]);
  expect(game.events('runEnded')).toMatchObject([{ outcome: 'extracted' }]);
});

test('skilled upgrades a card at a campfire when it is whole', () => {
  expect(fly(between(['crypt-candle-cell']), 'skilled', seconds(40)).events('cardUpgraded')).toHaveLength(1);
});

test('skilled drinks a cure at its last quarter', () => {
  const game = fly(scenario('hall', { potions: ['fire_wine', 'ginseng_tonic'], quarters: 1 }), 'skilled', seconds(1));
  expect(game.events('potionDrunk')).toMatchObject([{ potion: 'ginseng_tonic' }]);
});

test('skilled keeps running with a trail, which novice does not', () => {
  const [skilled, novice] = ['skilled', 'novice'].map((bot) => {
    const game = scenario('hall', { cards: { foxfire: 1 }, monsters: [monsterAt('slime', 14)] }, DUMMIES);
    Object.assign(game.place.monsters[0], { health: 999, maxHealth: 999 });
    return fly(game, bot, seconds(10)).run.damage.foxfire?.fight ?? 0;
  });
  const { damage, rehitMs } = content.actives.get('foxfire').levels[0];
  const unbroken = (damage * seconds(10)) / rehitMs;
  expect(skilled).toBeGreaterThan(0.8 * unbroken + 2 * novice);
});
