import { expect, test } from 'vitest';
import { scenario, seconds } from '../../../../tools/testing/index.ts';
import { classRecordOf } from '../../home/record/index.ts';
import { gainRelic, slotsOf } from '../growth/index.ts';

const VOWS = {
  'vows.json': {
    sheathed: { payPercent: 30, perks: { noWeapon: 1 } },
    alms: { payPercent: 20, perks: { fewerChoices: 2 } },
    two_hands: { payPercent: 25, perks: { fewerActives: 2 } },
    bare_shelf: { payPercent: 40, perks: { noRelics: 1 } },
    blood_toll: { payPercent: 20, triggers: [{ on: 'bellRung', effects: [{ kind: 'loseQuarters', amount: 2 }] }] },
  },
};

const under = (name, vows, overrides = {}) => scenario(name, { vows, ...overrides }, VOWS);

test('vows add to the pay, are remembered for the next run, and go into the class’s record', () => {
  const game = under('village', [], { bank: 0 });
  game.send({ type: 'startRun', seed: 'a', vows: ['alms', 'sheathed', 'alms'] });
  game.run.credits = 300;
  game.send({ type: 'giveUp' });
  expect(game.world.home).toMatchObject({ bank: 150, lastVows: ['sheathed', 'alms'] });
  expect(classRecordOf(game.sim, game.hero.class)).toEqual([1, 0, 1, 0, 0, 150]);
});

test('an unknown vow is refused', () => {
  expect(under('village', []).send({ type: 'startRun', seed: 'a', vows: ['gluttony'] })).toBe('noSuchChoice');
});

test.each([
  [[], true],
  [['sheathed'], false],
])('under %j, that the weapon swings is %s', (vows, swings) => {
  const game = under('show-long-fight', vows, { echo: undefined });
  game.wait(seconds(5));
  expect(game.events('swingStarted').length > 0).toBe(swings);
});

test('the lantern, the slots and the finds are cut down', () => {
  const game = under('menu-offer', ['alms', 'two_hands', 'bare_shelf']);
  game.until(() => game.run.offer);
  expect([game.run.offer.length, slotsOf(game.play).actives, gainRelic(game.play)]).toEqual([1, 2, null]);
});

test('a vow’s triggers fire as a relic’s do', () => {
  const game = under('show-ring', ['blood_toll'], { deck: ['strike'] });
  game.until(() => game.ring() === null);
  expect(game.events('lifePaid')).toMatchObject([{ quarters: 2 }]);
});
