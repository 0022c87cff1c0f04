import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scores } from '../../../../tools/testing/heroes.ts';
import { content } from '../../../../tools/testing/index.ts';
import { shipped } from '../../../../tools/testing/shipped.ts';
import { ATTRIBUTES, mapAttributes } from '../../../rules/attributes.ts';
import { createRng } from '../../../rules/rng.ts';
import { applyDeathPenalty, draftFrom, grantXp, heroFrom, specFrom, statsOf } from './index.ts';

const lineage = (id, gender = 'm', race = 'human') => ({ class: id, gender, race });
const newHero = (id, attributes, race = 'human') =>
  heroFrom(shipped, specFrom(shipped, { ...lineage(id, 'm', race), attributes }, ''), 1, createRng(id, 'hit dice'));
const playable = content.classes.ids().filter((id) => content.classes.get(id).hero);

test.each([
  ['barbarian', 'm', [3, 0, 2, -2, -2, -1]],
  ['barbarian', 'f', [2, 1, 1, -2, -1, -1]],
  ['caveman', 'm', [2, 0, 2, -2, 0, -2]],
  ['caveman', 'f', [1, 1, 1, -2, 1, -2]],
  ['knight', 'm', [1, -1, 1, -1, 0, 0]],
  ['knight', 'f', [0, 0, 0, -1, 1, 0]],
  ['valkyrie', 'mf', [2, 1, 1, -1, -2, -1]],
  ['ranger', 'mf', [1, 2, 0, -1, 0, -2]],
  ['samurai', 'mf', [1, 0, 2, -1, 0, -2]],
  ['monk', 'mf', [-1, 2, 0, -1, 2, -2]],
  ['priest', 'mf', [-1, -1, 1, -1, 3, -1]],
  ['archaeologist', 'mf', [-1, 1, 0, 2, 1, -3]],
  ['healer', 'mf', [-2, -1, 1, 1, 2, -1]],
  ['rogue', 'mf', [-1, 3, 0, 1, -1, -2]],
  ['wizard', 'mf', [-2, 0, -1, 3, 2, -2]],
  ['tourist', 'mf', [-1, 0, -1, 1, -1, 2]],
  ['merchant', 'mf', [-2, 0, -1, 1, -1, 3]],
  ['guard', 'mf', [2, 0, 2, -2, -1, -1]],
])('the %s (%s) adjusts rolled twelves by %j', (id, genders, row) => {
  const twelves = mapAttributes(() => [3, 5, 2, 4]);
  for (const gender of genders) {
    const { adjusted } = draftFrom(shipped, lineage(id, gender), twelves);
    expect(ATTRIBUTES.map((attribute) => adjusted[attribute] - 12)).toEqual(row);
  }
});

test('whatever the dice, the scores sum to 72 and stay from 3 to 18', () => {
  const anyDice = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 4, maxLength: 4 });
  const dice = fc.record(mapAttributes(() => fc.oneof(anyDice, fc.constantFrom([1, 1, 1, 1], [6, 6, 6, 6]))));
  const property = fc.property(fc.constantFrom(...playable), fc.constantFrom('m', 'f'), dice, (id, gender, rolled) => {
    const settled = Object.values(draftFrom(content, lineage(id, gender), rolled).attributes);
    expect(settled.reduce((sum, score) => sum + score)).toBe(72);
    expect(settled.filter((score) => score < 3 || score > 18)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  [10, ['knight', 'barbarian', 'caveman', 'valkyrie']],
  [8, ['ranger', 'samurai', 'monk', 'priest']],
  [6, ['archaeologist', 'healer', 'rogue', 'wizard']],
  [4, ['tourist']],
])('a d%i is the hit die of %j', (die, ids) => {
  expect(playable.filter((id) => newHero(id, scores()).maxHp === die + 2).sort()).toEqual(ids.sort());
});

test('a Knight with CON 14 has 14 HP as a human, 16 as a dwarf and 13 otherwise, and 30 more Spirit', () => {
  const knights = ['human', 'dwarf', 'elf', 'gnome', 'orc'].map((race) => newHero('knight', scores({ con: 14 }), race));
  expect(knights.map(({ maxHp }) => maxHp)).toEqual([14, 16, 13, 13, 13]);
  expect(knights[0].spirit).toBe(44);
});

test('starting gear gives +2 Guard, and none of it is too heavy or can be sold', () => {
  for (const id of playable) {
    const gear = Object.values(newHero(id, scores()).equipment).map(({ item }) => content.items.get(item));
    expect(gear.reduce((sum, { guard }) => sum + guard, 0)).toBe(2);
    expect(gear.filter(({ sellable, strength }) => sellable || strength > 3)).toEqual([]);
  }
});

test.each([
  [['wizard', 'priest', 'healer'], 49],
  [['ranger', 'monk'], 44],
  [['knight', 'rogue', 'tourist'], 38],
])('with WIS 14, %j have 17 mana at level 1 and %i at level 10', (ids, mana) => {
  for (const id of ids) {
    const hero = { ...newHero(id, scores({ wis: 14 })), equipment: {} };
    expect([1, 10].map((level) => statsOf(content, { ...hero, level }).maxMana)).toEqual([17, mana]);
  }
});

test('XP can bring several levels at once, each with its own roll, which Spirit gains too', () => {
  const hero = newHero('knight', scores({ con: 14 }));
  expect(grantXp(content, hero, 16)).toEqual([]);
  const gains = grantXp(content, hero, 651_140);
  const gained = gains.reduce((sum, { hp }) => sum + hp, 0);
  expect(gains.filter(({ hp }) => hp < 7 || hp > 12)).toEqual([]);
  expect(gains.map(({ hp }) => hp)).toEqual(gains.map(({ roll }) => Math.max(roll, 5) + 2));
  expect(new Set(gains.map(({ hp }) => hp)).size).toBeGreaterThan(3);
  expect(hero).toMatchObject({ level: 20, maxHp: 14 + gained, spirit: 44 + gained });
});

test('a death takes HP only with a level, never below level 1’s, and gains nothing on average', () => {
  const hero = { ...newHero('knight', scores({ con: 14 })), level: 5, xp: 1000, maxHp: 15 };
  expect(applyDeathPenalty(content, hero)).toEqual({ xp: 100, levels: 0, hp: 0 });
  expect(applyDeathPenalty(content, Object.assign(hero, { xp: 586 }))).toEqual({ xp: 100, levels: 1, hp: 1 });
  const losses = Array.from({ length: 2000 }, () =>
    applyDeathPenalty(content, Object.assign(hero, { level: 5, xp: 586, maxHp: 50 })),
  );
  expect(losses.reduce((sum, { hp }) => sum + hp, 0) / losses.length).toBeCloseTo(8.5, 0.5);
});
