import { describe, expect, test } from 'vitest';
import { readDataFolder } from '../../tools/data/index.ts';
import { KINDS } from '../systems/index.ts';
import { ContentError, parseContent } from './index.ts';

const FILES = readDataFolder();

/** The files with one value set, at a path such as `[0].pack.min`; `undefined` removes it. */
function withValue(file, path, value) {
  const data = JSON.parse(FILES[file]);
  const keys = path.match(/[^.[\]]+/g);
  const last = keys.pop();
  keys.reduce((inner, key) => inner[key], data)[last] = value;
  return { ...FILES, [file]: JSON.stringify(data) };
}

function problemsOf(files) {
  try {
    parseContent([files], KINDS);
    return [];
  } catch (error) {
    if (error instanceof ContentError) return error.problems;
    throw error;
  }
}

const problem = (file, place, cause) => ({ file, place, cause: expect.stringContaining(cause) });

test("the game's own content is valid", () => {
  expect(problemsOf(FILES)).toEqual([]);
});

test('blank cells of the monster sheet are filled in, and filled ones are kept', () => {
  const rows = JSON.parse(FILES['monsters.json']).filter(({ id }) => id !== 'kobold' && id !== 'goblin');
  const given = { health: 7, attackBonus: 0, damageRoll: '3d4', behavior: 'timid', enemyId: 'slime' };
  rows.push({ id: 'kobold', level: 3, guard: 10 }, { id: 'goblin', level: 3, guard: 10, ...given });
  const { monsters } = parseContent([{ ...FILES, 'monsters.json': JSON.stringify(rows) }], KINDS);
  const defaults = { health: 14, attackBonus: 3, damageRoll: '1d6', behavior: 'brave', enemyId: 'kobold' };
  expect(monsters.get('kobold')).toMatchObject(defaults);
  expect(monsters.get('goblin')).toMatchObject(given);
});

describe('a bad value names its file, place and cause', () => {
  test.each([
    ['rules/movement.json', 'coyoteMs', 105, 'expected a whole number of 10 ms ticks'],
    ['rules/movement.json', 'gravity', undefined, 'this value is missing'],
    ['rules/camera.json', 'followSharePerTick.x', 2, '<=1'],
    ['rules/combat.json', 'bareHandsRoll', 'd2', 'expected dice such as 2d6'],
    ['rules/monsters.json', 'damageRolls', [], 'the first row must start at level 1'],
    ['rules/encounters.json', 'boxes.count', { min: 5, max: 1 }, 'min is greater than max'],
    ['rules/growth.json', 'quarterDropChance', '5%', 'expected number, received string'],
    ['rules/duel.json', 'energy', 0, '>=1'],
    ['rules/run.json', 'resultMs', null, 'expected number, received null'],
    ['ready-made-hero.json', 'attributes.str', 19, '<=18'],
    ['monsters.json', '[1].quarters', 5, '<=4'],
    ['items.json', '[0].slot', 'nose', 'expected one of "mainHand"'],
    ['attacks.json', 'stab.kind', 'laser', 'swipe'],
    ['behaviors.json', 'brave.when', 'always', 'expected array'],
    ['enemies.json', 'slime.intents[1].kind', 'Flee', "'Attack' | 'Defend'"],
    ['cards.json', 'strike.effects[0].amount', 1.5, 'expected int'],
    ['actives.json', 'shaman_fan.levels[1].reach', -1, '>0'],
    ['passives.json', 'ginseng.levels', [], '>=1'],
    ['regions.json', 'crypt.packs[0]', {}, 'a pack needs a monster'],
    ['nights.json', '[2].bankMultiplier', 0, '>0'],
    ['scenery/crypt.json', 'mist', 'grey', 'expected a colour'],
    ['messages.json', 'roomSealed.priority', 'high', 'expected number'],
    ['feedback.json', 'hurt', [], '4'],
    ['strings/en/content.json', 'region', 7, 'expected text, or a table of texts'],
  ])('%s: %s', (file, place, value, cause) => {
    expect(problemsOf(withValue(file, place, value))).toEqual([problem(file, place, cause)]);
  });

  test('a misspelt key', () => {
    const files = withValue('cards.json', 'bash.cots', 1);
    expect(() => parseContent([files], KINDS)).toThrow('cards.json: bash: Unrecognized key: "cots"');
  });

  test('a missing file', () => {
    expect(() => parseContent([{ ...FILES, 'acts.json': undefined }], KINDS)).toThrow(
      'acts.json: whole file: the file is missing',
    );
  });

  test('broken JSON', () => {
    const files = { ...FILES, 'cards.json': '{\n  "a": 1\n  "b": 2\n}' };
    expect(() => parseContent([files], KINDS)).toThrow('cards.json: line 3, column 3: not valid JSON: comma expected');
  });

  test('but a byte-order mark, comments and a trailing comma are no fault', () => {
    const text = `\uFEFF// Tuned.\n${FILES['rules/run.json'].replace(/\s*}\s*$/, ',}')}`;
    expect(parseContent([{ ...FILES, 'rules/run.json': text }], KINDS).rules.run).toEqual(
      parseContent([FILES], KINDS).rules.run,
    );
  });
});

describe('files are checked against each other', () => {
  test.each([
    ['ready-made-hero.json', 'startingActive', 'gun', 'there is no active "gun" (known: paper_talisman,'],
    ['ready-made-hero.json', 'equipment.head', { item: 'crown' }, 'there is no item "crown"'],
    ['ready-made-hero.json', 'equipment.head', { item: 'worn_sword' }, '"worn_sword" is not worn there'],
    ['regions.json', 'crypt.firstPack', { dragon: 1 }, 'there is no monster "dragon"'],
    ['regions.json', 'crypt.packs', [{ dragon: 1 }], 'there is no monster "dragon"'],
    ['regions.json', 'crypt.lineups', [['dragon']], 'there is no monster "dragon"'],
    ['acts.json', 'old_crypt.grid', { columns: 3, rows: 2 }, 'the grid is too small for its rooms'],
    ['acts.json', 'old_crypt.regions', ['crypt', 'grove', 'moon'], 'there is no region "moon"'],
    ['acts.json', 'ogre_stronghold.number', 2, 'expected 3: acts count from 1'],
    [
      'nights.json',
      '[1].depths',
      { old_crypt: 1, orc_warrens: 1, reapers_court: 1 },
      'the act "ogre_stronghold" needs a depth',
    ],
    ['scenery/crypt.json', 'hall', undefined, "a region's rooms are built from this"],
    ['wilds.json', 'reaches', ['moor'], 'there is no scenery "moor"'],
    ['looks/actors.json', 'dragon', {}, 'there is no monster "dragon"'],
    ['rules/duel.json', 'starterDeck', ['joker'], 'there is no card "joker"'],
    ['rules/duel.json', 'replacedByActives', ['joker'], 'there is no card "joker"'],
    ['rules/duel.json', 'weaponCard', 'joker', 'there is no card "joker"'],
    ['rules/growth.json', 'offer.firstIncludes', 'tea', 'there is no passive "tea"'],
    ['strings/en/content.json', 'monster.slime', undefined, 'this name is missing'],
    ['strings/en/content.json', 'item.worn_sword', undefined, 'this name is missing'],
    ['strings/en/content.json', 'card.ginseng', undefined, 'this name is missing'],
    ['strings/en/content.json', 'region.crypt', undefined, 'this name is missing'],
  ])('%s: %s', (file, place, value, cause) => {
    expect(problemsOf(withValue(file, place, value))).toEqual([problem(file, place, cause)]);
  });

  test.each([
    ['attack', 'there is no attack "nothing"'],
    ['behavior', 'there is no behaviour tree "nothing"'],
    ['enemyId', 'there is no enemy "nothing"'],
  ])("a monster's %s is reported against the sheet", (column, cause) => {
    const files = withValue('monsters.json', `[0].${column}`, 'nothing');
    expect(problemsOf(files)).toEqual([problem('monsters.csv', `row "kobold", column ${column}`, cause)]);
  });

  test('an act needs enough rooms drawn for its region', () => {
    const expected = problem('acts.json', 'old_crypt.rooms', 'it needs 99 horde rooms');
    expect(problemsOf(withValue('acts.json', 'old_crypt.rooms.horde', 99))).toContainEqual(expected);
  });
});

describe('a scenario is checked too', () => {
  const file = 'scenarios/trial.json';
  const rooms = [parseContent([FILES], KINDS).rooms.ids()[0]];
  const wall = { column: 0, row: 0 };

  test.each([
    [{ seed: 7 }, 'seed', 'expected string'],
    [{ act: 9 }, 'act', 'there is no act 9'],
    [{ region: 'warrens' }, 'region', 'the regions of act 1 are crypt'],
    [{ night: 9 }, 'night', 'there is no Night 9'],
    [{ rooms: ['attic'] }, 'rooms', 'there is no room "attic"'],
    [{ techniques: ['joker'] }, 'techniques', 'there is no card "joker"'],
    [{ lineup: ['dragon'] }, 'lineup', 'there is no monster "dragon"'],
    [{ hero: { startingActive: 'gun' } }, 'startingActive', 'there is no active "gun"'],
    [{ cards: { ginseng: 3 } }, 'cards.ginseng', 'there is no card "ginseng" with a level 3'],
    [{ rooms, at: { ...wall, room: 1 } }, 'at', '"rooms" has no room 1'],
    [{ rooms, monsters: [{ monster: 'slime', at: wall }] }, 'monsters[0].at', 'is not open air'],
    [{ rooms, monsters: [{ monster: 'dragon', at: wall }] }, 'monsters[0].monster', 'there is no monster "dragon"'],
  ])('%j', (scenario, place, cause) => {
    const files = { ...FILES, [file]: JSON.stringify({ seed: 'trial', ...scenario }) };
    expect(problemsOf(files)).toContainEqual(problem(file, place, cause));
  });
});

test('the content of the first download, which has no later words, is valid', () => {
  const first = Object.entries(readDataFolder()).filter(([file]) => !file.includes('/later/'));
  expect(parseContent([Object.fromEntries(first)], KINDS).deeds.size).toBeGreaterThan(0);
});
