import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bagOf, carried, fromBag, inVillage, scores, wearing } from '../../../../tools/testing/heroes.ts';
import { content } from '../../../../tools/testing/index.ts';
import { SLOTS } from '../../../content/index.ts';
import { compareGear, heroSheet, heroStats } from '../../queries/index.ts';

const dressed = (worn, bag, str = 15) =>
  inVillage({ attributes: scores({ str }), equipment: wearing(worn), bag: bagOf(bag) });

test.each([
  ['a two-handed weapon sends both hands to the bag', { mainHand: 'mace', offHand: 'iron_shield' }, 'bow', 'mainHand'],
  ['a torch sends a two-handed weapon to the bag', { mainHand: 'great_axe' }, 'torch', 'offHand'],
  ['so does a worn torch', { mainHand: 'bow' }, 'worn_torch', 'offHand'],
  ['a helm takes the place of a cap', { head: 'leather_cap' }, 'iron_helm', 'head'],
])('%s, as the comparison said', (_, worn, item, slot) => {
  const game = dressed(worn, { [item]: 1, iron_arrow: 1 });
  const { after, displaced } = compareGear(game.sim, { item, enchant: 0 });
  expect(fromBag(game, 'equip', item)).toBeNull();
  expect(game.hero.equipment).toEqual({ [slot]: { item, enchant: 0 } });
  expect(Object.keys(carried(game))).toEqual(['iron_arrow', ...Object.values(worn)]);
  expect(displaced.map((gear) => gear.item)).toEqual(Object.values(worn));
  expect(heroStats(game.sim)).toEqual(after);
});

test.each([
  ['wooden_shield', 15, 'handsFull'],
  ['steel_longsword', 12, 'tooHeavy'],
  ['steel_longsword', 13, null],
  ['rice_ball', 15, 'cannotEquip'],
])('holding a bow, equipping a %s with STR %i gives %s', (item, str, refusal) => {
  expect(fromBag(dressed({ mainHand: 'bow' }, { [item]: 1 }, str), 'equip', item)).toBe(refusal);
});

test('a torch widens the light', () => {
  expect([{}, { offHand: 'torch' }].map((worn) => heroStats(dressed(worn, {}).sim).light)).toEqual([1, 1.8]);
});

test('a weapon’s enchant goes to hit and damage, and armour’s to Guard', () => {
  const equipment = { mainHand: { item: 'worn_sword', enchant: 3 }, chest: { item: 'hemp_robe', enchant: 2 } };
  const { sim } = inVillage({ level: 5, attributes: scores({ str: 14, dex: 18 }), equipment });
  expect(heroStats(sim)).toMatchObject({ attackBonus: 7, damageBonus: 5, guard: 18 });
  expect(heroSheet(sim).guard.parts.map(({ value }) => value)).toEqual([10, 4, 2, 2]);
});

test('putting a ring on and off is no way to heal', () => {
  const game = dressed({}, { jade_ring: 1 });
  game.hero.spirit = 10;
  fromBag(game, 'equip', 'jade_ring');
  game.send({ type: 'unequip', slot: 'ring' });
  expect(game.hero.spirit).toBe(10);
});

const index = fc.integer({ min: -1, max: 7 });
const count = fc.constantFrom(1, 1, 1, 2, 30, 0, -1, 0.5, Number.NaN);
const slot = fc.constantFrom(...SLOTS, 'mainHand', 'offHand');
const command = (type, fields) => fc.record({ type: fc.constant(type), ...fields });
const commands = fc.oneof(
  { weight: 3, arbitrary: command('equip', { index }) },
  command('unequip', { slot }),
  command('enchant', { slot }),
  command('useItem', { index }),
  command('sell', { index, count }),
  command('buy', { item: fc.constantFrom(...content.items.ids(), 'nothing'), count }),
);

/** Every item and credit that there is, less what the events account for. */
function books(game) {
  const totals = { credits: game.world.home.bank };
  const add = (key, amount) => Object.assign(totals, { [key]: (totals[key] ?? 0) + amount });
  for (const { item, count = 1 } of [...game.hero.bag, ...Object.values(game.hero.equipment)]) add(item, count);
  for (const { type, item, count = 1, credits = 0 } of game.log) {
    if (type === 'itemBought') add(item, -count);
    if (type === 'itemSold' || type === 'itemUsed') add(item, count);
    add('credits', type === 'itemSold' ? -credits : credits);
  }
  return Object.fromEntries(Object.entries(totals).filter(([, total]) => total !== 0));
}

test('no order of equipping and trading loses or doubles an item or a credit, and a refusal changes nothing', () => {
  const property = fc.property(fc.array(commands, { minLength: 20, maxLength: 40 }), (sequence) => {
    const bag = bagOf({ bow: 1, torch: 2, iron_shield: 1, great_axe: 1, iron_arrow: 2, dagger: 1 });
    const game = inVillage({ bag }, 6000);
    const opening = books(game);
    for (const next of sequence) {
      const before = JSON.stringify(game.world);
      if (game.send(next)) expect(JSON.stringify(game.world)).toBe(before);
      const { mainHand, offHand } = game.hero.equipment;
      expect(offHand && mainHand && content.items.get(mainHand.item).hands).not.toBe(2);
    }
    expect(books(game)).toEqual(opening);
    expect(game.world.home.bank).toBeGreaterThanOrEqual(0);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
