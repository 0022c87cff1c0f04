import { expect, test } from 'vitest';
import { scenario } from '../../../../tools/testing/index.ts';
import { shipped } from '../../../../tools/testing/shipped.ts';

function dieOn(game, more = {}) {
  for (const command of [{ type: 'startRun', seed: 'a', ...more }, { type: 'giveUp' }, { type: 'dismissResult' }])
    game.send(command);
  return game.world.home.bank;
}

const withBank = (bank) => scenario('village', { bank }, { 'village.json': { firstDeathPurse: 50 } });

test('the first death of the player’s own makes the bank up to the purse, and no other does', () => {
  const game = withBank(7);
  expect([dieOn(game, { isShared: true }), dieOn(game)]).toEqual([7, 50]);
  game.world.home.bank = 0;
  expect([dieOn(game), dieOn(withBank(80))]).toEqual([0, 80]);
});

test('the shipped purse buys any of four pieces with a power', () => {
  const { items, gear, village } = shipped;
  const afforded = gear.ids().filter((id) => items.get(id).soldAt && items.get(id).price <= village.firstDeathPurse);
  expect(afforded.length).toBeGreaterThanOrEqual(4);
});
