import { expect, test } from 'vitest';
import { shipped } from '../../tools/testing/shipped.ts';
import { isInDuel, PLANS } from './index.ts';

const relics = shipped.relics.all();

/** A status in real time is carried into the bell's turn, and the bell's charge leads to one. */
const FELT_IN_DUEL = ['fillBell', 'widenBell', 'heal', 'inflict', 'rouse', 'upgrade'];
const FELT_IN_FIGHT = ['fillBell', 'renewEcho', 'quarters', 'shield', 'embers', 'raise'];

function crosses({ on, effects }) {
  const isOfDuel = isInDuel(on) || on === 'duelWon' || on === 'bound';
  if (on === 'gained' || on === 'rested') return false;
  return effects.some(({ kind, at }) =>
    isOfDuel ? at === 'fightStart' || FELT_IN_FIGHT.includes(kind) : at === 'duelStart' || FELT_IN_DUEL.includes(kind),
  );
}

test('at least thirty relics cross the modes', () => {
  expect(relics.filter(({ triggers }) => triggers.some(crosses)).length).toBeGreaterThanOrEqual(30);
});

test.each(PLANS)('the plan %s has a boss relic, and at least five others', (plan) => {
  const feeding = relics.filter(({ plans }) => plans.includes(plan));
  const ofBoss = feeding.filter(({ rarity }) => rarity === 'boss').length;
  expect([ofBoss >= 1, feeding.length - ofBoss >= 5]).toEqual([true, true]);
});

test('boss relics have a price, and no others', () => {
  expect(relics.filter(({ rarity, price }) => (rarity === 'boss') !== Boolean(price))).toEqual([]);
});

test('no relic is another with new numbers', () => {
  const shapes = relics.map(({ perks, triggers }) =>
    JSON.stringify([perks, triggers], (_, value) => (typeof value === 'number' ? 0 : value)),
  );
  expect(new Set(shapes).size).toBe(relics.length);
});
