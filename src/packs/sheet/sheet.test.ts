import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { dice, id } from '../../content/schemas/common.ts';
import { readSheet } from './index.ts';

/** A column of every kind, in a schema that the reader has never seen. */
const schema = z.strictObject({
  id,
  level: z.int().min(1).max(20),
  attackRange: z.number().positive().default(1),
  cooldown: z.int().optional(),
  roll: dice.optional(),
  slot: z.enum(['mainHand', 'offHand']).optional(),
  behavior: id.optional(),
  flies: z.boolean().default(false),
  motto: z.string().optional(),
});

const HEADER = ['id', 'level', 'attackRange', 'cooldown', 'roll', 'slot', 'behavior', 'flies', 'motto'];
const GRID = [
  HEADER,
  ['kobold', '1', '1.9', '1900', '1d4', 'mainHand', 'timid', 'false', 'Run Away'],
  ['wisp', '2', '', '-20', '', '', '', 'true', ''],
];
const ROWS = [
  {
    id: 'kobold',
    level: 1,
    attackRange: 1.9,
    cooldown: 1900,
    roll: '1d4',
    slot: 'mainHand',
    behavior: 'timid',
    flies: false,
    motto: 'Run Away',
  },
  { id: 'wisp', level: 2, cooldown: -20, flies: true },
];

const joined = (grid, delimiter = ',') => grid.map((cells) => cells.join(delimiter)).join('\n');
const eachCell = (change) => GRID.map((cells) => cells.map(change));
const CLEAN = joined(GRID);
const SEMICOLONS = joined(GRID, ';');
const read = (text, options) =>
  readSheet('pets.csv', text, schema, { knownIds: ['kobold', 'wisp', 'timid'], ...options });

test.each([
  ['nothing changed', CLEAN],
  ['semicolons', SEMICOLONS],
  ['tabs', joined(GRID, '\t')],
  ['decimal commas', SEMICOLONS.replace('1.9', '1,9')],
  ['decimal commas between tabs', joined(GRID, '\t').replace('1.9', '1,9')],
  ['a quoted decimal comma', CLEAN.replace('1.9', '"1,9"')],
  ['thousands after a comma', CLEAN.replace('1900', '"1,900"')],
  ['thousands after a dot', SEMICOLONS.replace('1.9', '1,9').replace('1900', '1.900')],
  ['thousands after a thin space', CLEAN.replace('1900', '1\u202F900')],
  ['formatted numbers', CLEAN.replace('1900', '1.9E+03').replace(',2,', ',+2.00,').replace('-20', '−20')],
  ['upper case', CLEAN.toUpperCase().replace('RUN AWAY', 'Run Away')],
  ['words apart', CLEAN.replace('attackRange', 'Attack Range').replace('mainHand', 'main_hand')],
  ['yes and no', CLEAN.replace('true', 'Yes').replace('false', '0')],
  ['stray spaces', joined(eachCell((cell) => ` ${cell}\u00A0 `))],
  ['quotes among spaces', joined(eachCell((cell) => ` "${cell}" `))],
  ['blank rows', `\n${CLEAN.replaceAll('\n', '\n\n,,,\n')}\n\n`],
  ['a title row', `Pets, by level; "final" draft\n\n${SEMICOLONS}`],
  ["Excel's sep line", `sep=;\n${SEMICOLONS}`],
  ['reordered columns', joined(GRID.map((cells) => cells.toReversed()))],
  ['empty columns', joined(GRID.map((cells) => ['', ...cells, '']))],
  ['a short row', CLEAN.slice(0, -1)],
  ['a repeated header', joined([HEADER, GRID[1], HEADER, GRID[2]])],
  ['a comment row', `${CLEAN}\n# to be tuned,3`],
])('a sheet with %s gives the same bytes', (_, text) => {
  expect(JSON.stringify(read(text))).toBe(JSON.stringify(ROWS));
});

test('any mix of delimiter, column order and decimal mark gives the same rows', () => {
  const order = fc.shuffledSubarray([...HEADER.keys()], { minLength: HEADER.length });
  const property = fc.property(order, fc.constantFrom(',', ';', '\t'), fc.constantFrom('.', ','), (at, by, mark) => {
    const quoted = eachCell((cell) => `"${cell.replace('.', mark)}"`);
    const grid = quoted.map((cells) => at.map((index) => cells[index]));
    expect(read(joined(grid, by))).toEqual(ROWS);
  });
  fc.assert(property, { seed: 1 });
});

test('text stays as it was written', () => {
  const [row] = read('id,level,motto\nNewPet,1,"Kobold; ""도깨비"", 1,5"');
  expect(row).toEqual({ id: 'NewPet', level: 1, motto: 'Kobold; "도깨비", 1,5' });
});

test('three decimals are decimals where the sheet shows its mark', () => {
  expect(read('id,level,attackRange\na,1,1.125')[0].attackRange).toBe(1.125);
  expect(read('id;level;attackRange\na;1;1,125\nb;1;2,5')[0].attackRange).toBe(1.125);
});

test('other columns are named in a warning, unless they are comments', () => {
  const warn = vi.fn();
  expect(read('id,Remarks,level,# why\na,new,1,because', { warn })).toEqual([{ id: 'a', level: 1 }]);
  expect(warn.mock.calls).toEqual([['pets.csv: these columns are not used: Remarks']]);
});

test('where ids are optional, rows go by their numbers', () => {
  expect(read('level\n3\n\n4', { idsOptional: true })).toEqual([
    { id: 'row2', level: 3 },
    { id: 'row4', level: 4 },
  ]);
});

describe('a fault is refused with its row, column and cause', () => {
  test.each([
    ['id,level\na,high', 'row 2, column level: "high": expected a number'],
    ['id,level\na,0x10', 'row 2, column level: "0x10": expected a number'],
    ['id,level\na,1.5', 'row 2, column level: "1.5": expected a whole number'],
    ['id,level\na,0', 'row 2, column level: "0": expected at least 1'],
    ['id,level\na,21', 'row 2, column level: "21": expected at most 20'],
    ['id,level\na,', 'row 2, column level: this cell needs a value'],
    ['id,level\n,1', 'row 2, column id: this cell needs a value'],
    ['id,level,attackRange\na,1,0', 'row 2, column attackRange: "0": expected more than 0'],
    ['id,level,roll\na,1,d6', 'row 2, column roll: "d6": expected dice such as 2d6'],
    ['id,level,slot\na,1,foot', 'row 2, column slot: "foot": expected one of mainHand, offHand'],
    ['id,level,flies\na,1,maybe', 'row 2, column flies: "maybe": expected true or false'],
    ['id;level;cooldown\na;1;2.000', 'row 2, column cooldown: "2.000": this may mean 2 or 2000: write one of those'],
    ['id,level\na,1\nb,1\nA,2', 'row 4, column id: "A" is already the id of row 2'],
    ['Title\n\nid,level,motto\na,1,"two\nlines"\n\nb,x', 'row 6, column level: "x": expected a number'],
    ['id,level\na,1,5', 'row 2, column 3: "5" has no header above it (a number with a decimal comma needs quotes)'],
    ['id,level\na,1\n"b,2\nc,3', 'row 3: a quote opens here and is never closed'],
    ['id,level,cooldwon\na,1,5', 'row 1, column cooldwon: there is no such column: did you mean cooldown?'],
    ['id,levle\na,1', 'row 1, column levle: there is no such column: did you mean level?'],
    ['id,roll\na,1d4', 'row 1, column level: this column is missing'],
    ['id,level,Level\na,1,2', 'row 1, column level: two columns have this name'],
    ['id,level\n', 'row 2: there is no row under the header'],
    ['a,1\nb,2', 'header: no row names the columns (id, level, …)'],
    ['\n', 'header: the sheet is empty'],
  ])('%j', (text, message) => {
    expect(() => read(text)).toThrow(expect.objectContaining({ message: `pets.csv: ${message}` }));
  });

  test('every wrong cell is listed at once', () => {
    expect(() => read('id,level,roll\na,x,y\nb,0,')).toThrow(
      /^.*row 2, column level.*\n.*row 2, column roll.*\n.*row 3, column level.*$/,
    );
  });
});

test('a percentage is a share in a column from 0 to 1, itself in a column of percent, and no number elsewhere', () => {
  const columns = z.strictObject({
    id,
    chance: z.number().min(0).max(1),
    hpPercent: z.int(),
    level: z.int().optional(),
  });
  const read = (...rows) => readSheet('a.csv', ['id;chance;hpPercent;level', ...rows].join('\n'), columns);
  expect(read('a;35%;70%', 'b;0,7 %;70')).toEqual([
    { id: 'a', chance: 0.35, hpPercent: 70 },
    { id: 'b', chance: 0.007, hpPercent: 70 },
  ]);
  expect(() => read('a;1;70;5%')).toThrow('column level: "5%": expected a number');
});
