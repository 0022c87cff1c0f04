import { expect, test } from 'vitest';
import { content, scenario } from '../../../tools/testing/index.ts';
import { shipped } from '../../../tools/testing/shipped.ts';
import { createLanguage } from '../../platform/language.ts';
import { compareGear } from '../../systems/queries/index.ts';
import { heroBoonTips } from '../cards/boonText.ts';
import { changesBetween } from './changes.ts';
import { damageText, debuffText, itemKindText, itemName, itemNotes, itemNumbers } from './itemText.ts';
import { isUpgrade } from './upgrades.ts';

const language = createLanguage(content, 'en');
const numbers = (item, enchant = 0) => itemNumbers(language, content, { item, enchant });

function changesFor(item, equipment) {
  const { before, after } = compareGear(scenario('village', { hero: { equipment } }).sim, { item, enchant: 0 });
  return changesBetween(language, before, after).map(({ name, verdict }) => `${name} ${verdict}`);
}

test.each(shipped.items.ids())('%s has whole text, and says what it is good for', (item) => {
  const uses = [...itemNumbers(language, shipped, { item, enchant: 0 }), ...itemNotes(language, shipped, item)];
  if (shipped.gear.has(item)) uses.push(heroBoonTips(language, shipped, item)[0].text);
  expect(uses).not.toEqual([]);
  const texts = [itemName(language, { item }), itemKindText(language, shipped.items.get(item)), ...uses];
  expect(texts.filter((text) => /\{\{|undefined|NaN|[a-z]\.[a-z]/.test(text))).toEqual([]);
});

test("an enchantment shows in the name, and in a weapon's hit and damage or else in Guard", () => {
  expect(itemName(language, { item: 'iron_sword', enchant: 3 })).toBe('Iron Sword +3');
  expect(numbers('worn_sword', 3)).toEqual(['1d8 + 3 damage', '+3 to hit']);
  expect(numbers('wooden_shield', 2)).toEqual(['+3 Guard']);
});

test('risky food gives its odds, and drink says what one more cup would do', () => {
  expect(itemNotes(language, content, 'raw_fish')).toEqual([
    'Food poisoning: 70% chance.',
    'Spirit does not regenerate.',
  ]);
  expect(debuffText(language, content, 'drunk', 2)).toMatch(/^-2 to hit, \+10% .* One more: -5 to hit, \+15% /);
  expect(debuffText(language, content, 'drunk', 3)).not.toContain('One more');
});

test('a comparison counts what is displaced, and judges dice by their mean', () => {
  const swordAndShield = { mainHand: { item: 'worn_sword' }, offHand: { item: 'wooden_shield' } };
  expect(changesFor('great_axe', swordAndShield)).toEqual(['Damage better', 'Guard worse']);
  expect(changesFor('dagger', { mainHand: { item: 'worn_axe' } })).toEqual(['Damage worse', 'To hit better']);
  expect(changesFor('worn_sword', swordAndShield)).toEqual([]);
});

test('a one-sided die is written as its number', () => {
  const texts = [
    damageText(language, ['1d1', '1d6'], 1),
    damageText(language, ['1d1', '1d6'], -1),
    damageText(language, ['1d1'], 2),
  ];
  expect(texts).toEqual(['1d6 + 2', '1d6', '3']);
});

test('gear is an upgrade when it is all gain, can be worn, and keeps the kind of weapon', () => {
  const isBetter = (item, mainHand) =>
    isUpgrade(language, scenario('village', { hero: { equipment: { mainHand: { item: mainHand } } } }).sim, {
      item,
      enchant: 0,
    });
  const items = ['leather_cap', 'iron_sword', 'wooden_shield', 'worn_sword', 'rice_ball'];
  expect(items.filter((item) => isBetter(item, 'worn_sword'))).toEqual(['leather_cap', 'iron_sword', 'wooden_shield']);
  expect(items.filter((item) => isBetter(item, 'worn_bow'))).toEqual(['leather_cap']);
});
