import { expect, test } from 'vitest';
import { content, scenario } from '../../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../../tools/testing/shipped.ts';
import { createLanguage } from '../../platform/language.ts';
import { ATTRIBUTES } from '../../rules/attributes.ts';
import { gearNeededText, HABITS, habitText } from './habitText.ts';
import { heroStatesOf, heroStateTip } from './heroStates.ts';
import { facesOf, logLine } from './logText.ts';
import { accountsOf, attributeText } from './sheetText.ts';

const language = createLanguage(content, 'en');
const UNFINISHED = /\{\{|undefined|NaN|-0\b|[a-z]\.[a-z]/;
const accountOf = (game, name) => accountsOf(language, game.sim).find((account) => account.name === name);
const tipsOf = (game) => heroStatesOf(game.sim).map((state) => heroStateTip(language, game.sim.content, state));

test.each(shipped.scenarios.ids())('the sheet and the states are whole in %s', (name) => {
  const game = scenario(name, {}, SHIPPED);
  expect(JSON.stringify([accountsOf(language, game.sim), tipsOf(game)])).not.toMatch(UNFINISHED);
});

test('every attribute and habit has whole text', () => {
  const texts = [
    ...ATTRIBUTES.flatMap((id) => [3, 9, 10, 18].map((score) => attributeText(language, content, id, score))),
    ...HABITS.map((habit) => habitText(language, content, habit)),
  ];
  expect(texts.filter((text) => UNFINISHED.test(text))).toEqual([]);
  expect(gearNeededText(language, content, 'guardian_ward')).toBe('Sword or Mace, with a Shield');
});

test('Guard is shown with its band, as the sum of its parts', () => {
  const attributes = { str: 12, dex: 14, con: 12, int: 12, wis: 11, cha: 11 };
  const equipment = { offHand: { item: 'wooden_shield', enchant: 2 } };
  const { value, terms } = accountOf(scenario('village', { hero: { attributes, equipment } }), 'Guard');
  expect(value).toBe('15 · Armored');
  expect(terms.map((term) => `${term.name} ${term.value}`)).toEqual([
    'Base +10',
    'Dexterity +2',
    'Wooden Shield +1',
    'Wooden Shield, enchanted +2',
  ]);
});

test('a book or a vow that adds to Guard is named in its sum', () => {
  const guards = { perks: { guard: 3 } };
  const tuning = { ...SHIPPED, 'books.json': { book_primer: guards }, 'vows.json': { alms: guards } };
  const game = scenario('duel', {}, tuning);
  Object.assign(game.sim.world.run.build, { books: ['book_primer'], vows: ['alms'] });
  expect(accountOf(game, 'Guard').terms.slice(-2)).toEqual([
    { name: language.t('book.book_primer'), value: '+3' },
    { name: language.t('vow.alms'), value: '+3' },
  ]);
});

test('a bow rolls its own die and the arrow’s, and without arrows says that the hands are bare', () => {
  const game = scenario('bow');
  game.send({ type: 'equip', index: game.hero.bag.findIndex(({ item }) => item === 'steel_arrow') });
  const dice = () => accountOf(game, 'Damage').terms.filter(({ value }) => value.includes('d'));
  expect(dice().map(({ name }) => name)).toEqual(['Horn Bow', 'Steel Arrow']);
  expect(tipsOf(game)[0].title).toBe('Steel Arrow: 3 left');
  Object.assign(game.hero, { bag: [], ammo: null });
  expect(dice()).toEqual([{ name: 'Bare hands', value: '1d2' }]);
  expect(tipsOf(game)[0].title).toBe('Out of arrows');
});

test('the cost of a death is what a death then costs', () => {
  const game = scenario('phoenix', { hero: { level: 3, maxHp: 30 } });
  const { value, terms } = accountOf(game, 'A death now');
  game.send({ type: 'giveUp' });
  game.until(() => game.screen === 'result');
  expect(value).toBe(`−${game.run.xp.lost} XP`);
  const lost = game.run.credits - game.run.ending.banked;
  expect(terms.map((term) => term.value)).toEqual([`falls to ${game.hero.level}`, String(lost)]);
});

test('a debuff shows its doses and its time, and the sheet says what stops regeneration', () => {
  const attributes = { str: 13, dex: 13, con: 13, int: 12, wis: 10, cha: 11 };
  const debuffs = ['drunk', 'drunk', 'food_poisoning'];
  const game = scenario('village', { debuffs, hero: { attributes, satiation: 50 } });
  game.wait(1000);
  expect(tipsOf(game).map(({ title }) => title)).toEqual(['Weak', 'Drunk ×2, 4:59 left', 'Food poisoning, 4:59 left']);
  expect(accountOf(game, 'Regeneration')).toMatchObject({ value: 'Stopped', note: expect.stringContaining('ailment') });
});

test('a total is taken apart into its dice, even when the last allowed one is a 20', () => {
  expect([13, 21, 44, 120].map(facesOf)).toEqual([[13], [20, 1], [20, 20, 4], [20, 20, 20, 20, 20, 20]]);
});

test('a logged roll names who, the dice, the bonus, the Guard and what came of it', () => {
  const { sim } = scenario('village');
  const line = (entry) => Object.values(logLine(language, sim, { type: 'attackRolled', ...entry })).join(' | ');
  expect(line({ by: 'hero', monster: 'goblin', roll: 30, bonus: 2, guard: 31, hit: true, damage: 6 })).toBe(
    'You → Dokkaebi | [20! 10] + 2 = 32 vs Guard 31 | Hit for 6 | good',
  );
  expect(line({ by: 'hero', monster: 'wisp', roll: 9, bonus: -2, guard: 10, hit: false })).toContain('[9] − 2 = 7');
  const blow = { by: 4, roll: 15, bonus: 1, guard: 12, hit: true, damage: 1 };
  expect(line({ ...blow, monster: 'goblin' })).toContain('Hit: 1 quarter');
  expect(line({ ...blow, monster: 'wisp' })).toContain('Hit: 1 Spirit');
  expect(line({ ...blow, monster: null, hit: false })).toMatch(/^A monster → you .* Parried/);
});
