import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DATA_DIR, loadContent, readDataFolder, SHEETS, writeSheets } from './index.ts';
import { scratchData } from './scratch.ts';

const saved = (file, dir = DATA_DIR) => readFileSync(join(dir, file), 'utf8');
const utf16 = (text) => Buffer.from(text, 'utf16le');
const toughKobold = (sheet) => sheet.replace('kobold,1,8', 'kobold,1,19');

test.each(SHEETS)('$json is up to date with $csv (if not: npm run sheets)', ({ json }) => {
  expect(saved(json).replaceAll('\r\n', '\n')).toBe(readDataFolder()[json]);
});

test.each([
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => text.replace(/\r?\n/g, '\r\n')],
  ['CR', (text) => text.replace(/\r?\n/g, '\r')],
  ['UTF-16', (text) => utf16(`\uFEFF${text}`)],
  ['big-endian UTF-16', (text) => utf16(`\uFEFF${text}`).swap16()],
])('sheets, rooms and JSON saved with %s read the same', (_, save) => {
  const clean = readDataFolder();
  const room = Object.keys(clean).find((file) => file.startsWith('rooms/'));
  const edits = ['monsters.csv', 'items.csv', 'acts.json', room].map((file) => [file, save(saved(file))]);
  expect(readDataFolder(scratchData(Object.fromEntries(edits)))).toEqual(clean);
});

test('a sheet in capitals, with semicolons, decimal commas and a title in a Windows code page, reads the same', () => {
  const sheet = saved('monsters.csv').toUpperCase().replaceAll(',', ';').replaceAll('.', ',');
  const dir = scratchData({ 'monsters.csv': Buffer.from(`Créatures\n${sheet}`, 'latin1') });
  expect(readDataFolder(dir)).toEqual(readDataFolder());
});

test('an edited sheet counts before its JSON is written', () => {
  expect(loadContent(scratchData({ 'monsters.csv': toughKobold })).monsters.get('kobold').guard).toBe(19);
});

test('a folder with no sheet uses its JSON', () => {
  expect(loadContent(scratchData({ 'monsters.csv': null })).monsters.get('kobold').guard).toBe(8);
});

test('hidden files are not content', () => {
  expect(readDataFolder(scratchData({ 'rooms/._hall.txt': '\0' }))).toEqual(readDataFolder());
});

test('only a changed sheet is written, and only once', () => {
  const dir = scratchData();
  writeSheets(dir);
  const edited = scratchData({ 'monsters.csv': toughKobold, 'items.json': saved('items.json', dir) });
  expect(writeSheets(edited)).toEqual(['monsters.json']);
  expect(JSON.parse(saved('monsters.json', edited))).toContainEqual(
    expect.objectContaining({ id: 'kobold', guard: 19 }),
  );
  expect(writeSheets(edited)).toEqual([]);
});

test('a wrong cell in one sheet leaves the JSON of both as it was', () => {
  const dir = scratchData({ 'monsters.csv': toughKobold, 'items.csv': 'id,kind,slot\nhat,armor,nose' });
  expect(() => writeSheets(dir)).toThrow('items.csv: row 2, column slot: "nose": expected one of');
  for (const { json } of SHEETS) expect(saved(json, dir)).toBe(saved(json));
});

test.each([
  [
    'items.csv',
    Buffer.from('PK\x03\x04\x14\0\0\0'),
    'whole file: this is not UTF-8 text, nor UTF-16 with a byte-order mark (a workbook',
  ],
  ['items.csv', utf16('id,kind'), 'whole file: this is not UTF-8 text, nor UTF-16 with a byte-order mark'],
  ['items.csv', Buffer.alloc(4_000_001, 'a'), 'whole file: it is larger than the limit of 4 MB'],
  [
    'items.csv',
    Buffer.from('id,kind,slot\népée,armor,head', 'latin1'),
    'row 2, column id: "�p�e": this text is neither UTF-8',
  ],
  ['strings/en/content.json', Buffer.from('{\n"a": "épée"}', 'latin1'), 'line 2: this text is neither UTF-8'],
])('%s that is not Unicode text is refused', (file, bytes, message) => {
  expect(() => readDataFolder(scratchData({ [file]: bytes }))).toThrow(`${file}: ${message}`);
});
