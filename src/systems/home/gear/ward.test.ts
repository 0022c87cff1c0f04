import { expect, test } from 'vitest';
import { bagOf, fromBag, wearing } from '../../../../tools/testing/heroes.ts';
import { everyMonster, monsterAt, SHEATHED, scenario, seconds } from '../../../../tools/testing/index.ts';
import { heroStats } from '../../queries/index.ts';

const ARMS = { mainHand: 'mace', offHand: 'iron_shield' };
/** Guard 29 with an iron shield. */
const hero = (arms) => ({
  equipment: { ...wearing(arms), chest: { item: 'hemp_robe', enchant: 15 } },
  bag: bagOf({ dagger: 1 }),
});
const HARMLESS = { ...SHEATHED, ...everyMonster({ attackBonus: -200, health: 999 }) };
const attacked = (arms = ARMS) => scenario('hall', { hero: hero(arms), monsters: [monsterAt('goblin', 15)] }, HARMLESS);
const guardOf = (game) => heroStats(game.sim).guard;

test('for 2 mana it adds a tenth of Guard, rounded down, for 60 s', () => {
  const game = attacked();
  game.next('abilityUsed');
  expect([game.hero.mana, game.next('attackRolled').guard]).toEqual([14, 31]);
  game.slay(game.place.monsters);
  game.wait(game.events('abilityUsed')[0].t + 59_980 - game.now);
  expect(game.watch(20, () => guardOf(game))).toEqual([31, 29]);
});

test('a long fight renews it after 45 s, and it does not stack', () => {
  const game = attacked();
  const gap = -game.next('abilityUsed').t + game.next('abilityUsed').t;
  expect(gap).toBeGreaterThanOrEqual(45_000);
  expect(gap).toBeLessThan(50_000);
  expect(guardOf(game)).toBe(31);
});

test.each([
  ['horde-fight', 'roomSealed'],
  ['duel', 'duelStarted'],
])('it is cast as the fight in %s starts', (name, start) => {
  const game = scenario(name, { hero: hero({ ...ARMS, mainHand: 'iron_sword' }) });
  expect(game.next('abilityUsed').t).toBe(game.events(start)[0].t);
});

test.each([
  ['a shield', { mainHand: 'mace', offHand: 'torch' }, 16, true],
  ['a sword or mace', { ...ARMS, mainHand: 'worn_axe' }, 16, true],
  ['2 mana', ARMS, 1, true],
  ['its habit', ARMS, 16, false],
])('it is not cast without %s', (_, arms, mana, on) => {
  const game = attacked(arms);
  game.hero.mana = mana;
  game.send({ type: 'setHabit', habit: 'guardian_ward', on });
  game.wait(seconds(2));
  expect([game.events('abilityUsed'), game.hero.mana]).toEqual([[], mana]);
});

test.each([
  ['the shield', (game) => game.send({ type: 'unequip', slot: 'offHand' }), 27],
  ['the mace', (game) => fromBag(game, 'equip', 'dagger'), 29],
])('it ends when %s is put away', (_, putAway, guard) => {
  const game = attacked();
  game.next('abilityUsed');
  putAway(game);
  expect(guardOf(game)).toBe(guard);
});
