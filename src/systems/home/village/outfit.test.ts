import { expect, test } from 'vitest';
import { scenario } from '../../../../tools/testing/index.ts';
import { walkTo } from '../../../../tools/testing/walking.ts';
import { outfitOf, rerollsOf } from '../../queries/index.ts';
import { runOnly } from '../../runOnly.ts';

const KEEPERS = { herbalist: 'apothecary', schoolmaster: 'school', drummer: 'stage', painter: 'studio' };
const camp = { waves: [['kobold']], column: 22, provisions: { hearts: 0, offers: 0 } };
const familiar = { cost: 1, type: 'Skill', effects: [{ kind: 'block', amount: 1 }] };
const TUNING = {
  'wanderers.json': Object.fromEntries(
    Object.entries(KEEPERS).map(([id, service], index) => [id, { ...camp, service, metres: 100 * (index + 1) }]),
  ),
  'familiars.json': {
    familiar_kobold: { ...familiar, monster: 'kobold' },
    familiar_goblin: { ...familiar, monster: 'goblin' },
  },
  'books.json': {
    book_primer: { level: 1, perks: { rerolls: 3 } },
    book_names: { level: 3, perks: { hearts: 1 } },
    book_annals: { level: 14, perks: { guard: 1 } },
  },
  'village.json': { bookLevels: [1, 5] },
  'cards.json': { Brandish: { rarity: 'rare' } },
};
const EVERYTHING = { rescued: Object.keys(KEEPERS), bound: ['kobold'], found: ['WarLeap', 'Brandish', 'foxfire'] };

const village = (more = {}) => scenario('village', { ...EVERYTHING, ...more }, TUNING);
const take = (game, part, id, isTaken = true) => game.send({ type: 'setOutfit', part, id, isTaken });
const start = (game, more = {}) => game.send({ type: 'startRun', seed: 'a', ...more });
const deckOf = (game) => game.run.build.deck.map(({ id }) => id);

test('a familiar from the shrine joins the first deck, and is in the run that a replay holds', () => {
  const game = village({ rescued: [] });
  expect([take(game, 'familiar', 'goblin'), take(game, 'familiar', 'kobold')]).toEqual(['noSuchChoice', null]);
  start(game);
  expect(deckOf(game)).toContain('familiar_kobold');
  expect([runOnly(game.world).run.familiar, game.events('familiarTaken').length]).toEqual(['kobold', 1]);
});

test('a shared run has only the familiar that it names, bound or not, and the daily run has none', () => {
  const familiarAfter = (command) => {
    const game = village();
    take(game, 'familiar', 'kobold');
    return game.send(command) ?? game.run.familiar;
  };
  const run = { type: 'startRun', seed: 'a' };
  expect(
    [
      { ...run, isShared: true },
      { ...run, isShared: true, familiar: 'goblin' },
      { ...run, isShared: true, familiar: 'ogre' },
      { ...run, familiar: 'goblin' },
      { type: 'startDaily', date: '2027-03-09' },
    ].map(familiarAfter),
  ).toEqual([undefined, 'goblin', 'noSuchChoice', 'noSuchChoice', undefined]);
});

test('a trade offers nothing until its keeper is home', () => {
  const game = village({ rescued: [] });
  expect([take(game, 'potion', 'iron_tea'), outfitOf(game.sim, 'potion').choices]).toEqual(['notHomeYet', []]);
});

test.each([
  ['a descent', start],
  ['a trip', (game) => walkTo(game, 4)],
])('%s begins with the potion, the technique and the active that were chosen', (_, setOut) => {
  const game = village();
  take(game, 'potion', 'iron_tea');
  take(game, 'technique', 'WarLeap');
  take(game, 'active', 'foxfire');
  const plain = village();
  for (const each of [game, plain]) setOut(each);
  expect(game.run.build).toMatchObject({ potions: ['iron_tea'], actives: [{ id: 'foxfire', level: 1 }] });
  expect(deckOf(game)).toEqual(deckOf(plain).with(deckOf(plain).indexOf('strike'), 'WarLeap'));
  expect(game.run.echo.cards.map(({ id }) => id)).toEqual(['WarLeap']);
  expect(take(game, 'potion', 'iron_tea', false)).toBe('notNow');
});

test('only what has been held is offered, and no rare technique', () => {
  const { sim } = village();
  expect(['technique', 'active'].map((part) => outfitOf(sim, part).choices)).toEqual([['WarLeap'], ['foxfire']]);
});

test('putting a choice back gives the class’s own start', () => {
  const game = village();
  take(game, 'active', 'foxfire');
  take(game, 'active', 'foxfire', false);
  start(game);
  expect(game.run.build.actives.map(({ id }) => id)).toEqual([game.hero.startingActive]);
});

test('levels open books and room for more of them, and a book works in the run', () => {
  const [young, grown, plain] = [3, 5, 5].map((level) => village({ hero: { level } }));
  const borrow = (game) => ['book_primer', 'book_names', 'book_annals'].map((id) => take(game, 'books', id));
  expect([young, grown].map(borrow)).toEqual([
    [null, 'booksFull', 'noSuchChoice'],
    [null, null, 'noSuchChoice'],
  ]);
  for (const game of [grown, plain]) start(game);
  expect([rerollsOf(grown.sim).left - rerollsOf(plain.sim).left, grown.run.quarters]).toEqual([3, 8]);
});

test('a book that a lost level puts out of reach is back with the level', () => {
  const game = village({ hero: { level: 3 } });
  take(game, 'books', 'book_names');
  const chosenAt = (level) => {
    game.hero.level = level;
    return outfitOf(game.sim, 'books').chosen;
  };
  expect([2, 3].map(chosenAt)).toEqual([[], ['book_names']]);
});
