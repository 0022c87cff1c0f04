import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ContentError, parseRoomTemplate, validate } from '../../src/content/index.ts';
import { dice } from '../../src/content/schemas/common.ts';
import { readSheet } from '../../src/packs/sheet/index.ts';
import { parseDice, rollDice } from '../../src/rules/dice.ts';
import { pick } from '../../src/rules/rng.ts';
import { DATA_DIR, SHEETS } from '../data/index.ts';
import { shipped as content } from '../testing/shipped.ts';
import { failuresOf, unlessRefused } from './cases.ts';
import { mutateText } from './mutateText.ts';

const textOf = (file) => readFileSync(join(DATA_DIR, file), 'utf8');

test('a spoilt room is refused, or else is a whole rectangle', async () => {
  const rooms = content.rooms.ids().map((id) => textOf(`rooms/${id}.txt`));
  const failures = await failuresOf('room', 300, async (rng) => {
    const text = mutateText(rng, pick(rng, rooms));
    const room = await unlessRefused(ContentError, () => parseRoomTemplate('room.txt', 'room', text));
    if (room) expect(room.rows.filter((row) => row.length !== room.width)).toEqual([]);
  });
  expect(failures).toEqual([]);
});

test('spoilt dice are refused by the schema and the parser alike, or else roll within their range', async () => {
  const failures = await failuresOf('dice', 500, async (rng) => {
    const text = mutateText(rng, pick(rng, ['1d4', '2d6', '10d20', '99d999']));
    if (!(await unlessRefused(ContentError, () => validate('dice', text, dice)))) {
      return expect(() => parseDice(text)).toThrow('is not dice notation');
    }
    const { count, sides } = parseDice(text);
    expect(rollDice(rng, text)).toSatisfy((total) => total >= count && total <= count * sides);
  });
  expect(failures).toEqual([]);
});

test.each(SHEETS)('a spoilt $csv is refused, or else every row fits its schema', async ({ csv, schema }) => {
  const sheet = textOf(csv);
  const failures = await failuresOf(csv, 30, async (rng) => {
    const text = mutateText(rng, sheet);
    const rows = await unlessRefused(ContentError, () => readSheet(csv, text, schema, { warn() {} }));
    for (const row of rows ?? []) schema.parse(row);
  });
  expect(failures).toEqual([]);
});
