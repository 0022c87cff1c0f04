import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { FORMAT_VERSION } from '../saves/migrations.ts';
import { headerOf, packGameFile, parseOrRefuse, readGameFile, readPickedFile } from './gameFile.ts';
import { LIMITS } from './limits.ts';

const replay = { ...headerOf('replay'), seed: '달 "[{\\', commands: [[1, { type: 'jump' }]] };
const json = (value) => Buffer.from(JSON.stringify(value));
const edited = JSON.stringify(replay, null, '\t').replaceAll('\n', '\r\n');
const nested = (levels) => ({ ...replay, deep: JSON.parse('['.repeat(levels - 1) + ']'.repeat(levels - 1)) });
const tooMany = LIMITS.megabytes * 1_000_000 + 1;

test.each([
  ['as written', () => json(replay)],
  ['packed', () => packGameFile(replay)],
  ['with a BOM, CRLF and tabs', () => Buffer.from(`\ufeff${edited}\r\n`)],
  ['in UTF-16', () => Buffer.from(`\ufeff${edited}`, 'utf16le')],
  ['in big-endian UTF-16', () => Buffer.from(`\ufeff${edited}`, 'utf16le').swap16()],
  ['inside a report', () => packGameFile({ ...headerOf('report'), replay })],
])('a file reads the same %s', async (_, bytes) => {
  expect(await readGameFile(await bytes(), 'replay')).toEqual(replay);
});

test.each([
  ['empty', 'damaged', () => Buffer.alloc(0)],
  ['cut short', 'damaged', () => json(replay).subarray(0, -3)],
  ['packed and cut short', 'damaged', () => gzipSync(json(replay)).subarray(0, -3)],
  ['not UTF-8', 'damaged', () => json(replay).fill(0xff, 52, 53)],
  ['a picture', 'otherKind', () => Buffer.from('\x89PNG\r\n', 'latin1')],
  ["someone else's JSON", 'otherKind', () => json({ name: 'left-pad', version: 1 })],
  ['progress', 'otherKind', () => json(headerOf('progress'))],
  ['a report with no replay', 'otherKind', () => json({ ...headerOf('report'), replay: null })],
  ['newer', 'newer', () => json({ ...replay, version: FORMAT_VERSION + 1 })],
  ['without a version', 'wrongShape', () => json({ ...replay, version: '1' })],
  ['too large', 'tooLarge', () => Buffer.alloc(tooMany)],
  ['too large once unpacked', 'tooLarge', () => gzipSync(Buffer.alloc(tooMany), { level: 1 })],
  ['a level too deep', 'tooDeep', () => json(nested(LIMITS.depth + 1))],
  ['a million levels deep', 'tooDeep', () => Buffer.from(`{"a":${'['.repeat(1e6)}`)],
])('a file that is %s is refused as %s', async (_, cause, bytes) => {
  await expect(readGameFile(bytes(), 'replay')).rejects.toMatchObject({ name: 'FileRefusal', cause });
});

test('nesting up to the limit is read, and brackets in text do not count', async () => {
  const file = { ...nested(LIMITS.depth), seed: '\\"['.repeat(200) };
  expect(await readGameFile(json(file), 'replay')).toEqual(file);
});

test('a picked file that is too large is refused unread', async () => {
  const starting = (text, size) => ({ size, slice: () => new Blob([text]) });
  const refusal = (limit) => ({ cause: 'tooLarge', facts: { limit } });
  await expect(readPickedFile(starting('{', tooMany), 'replay')).rejects.toMatchObject(refusal(LIMITS.megabytes));
  const own = starting(JSON.stringify({ ...headerOf('progress'), exportedAt: '' }), LIMITS.ownMegabytes * 1e6 + 1);
  await expect(readPickedFile(own, 'progress')).rejects.toMatchObject(refusal(LIMITS.ownMegabytes));
  expect(await readPickedFile(new Blob([json(replay)]), 'replay')).toEqual(replay);
});

test('a wrong shape is refused with its path', () => {
  const schema = z.object({ heroes: z.array(z.object({ name: z.string() })) });
  expect(() => parseOrRefuse(schema, { heroes: [{ name: 7 }] }, ['home'])).toThrow(
    'The value at home.heroes[0].name is wrong: Invalid input: expected string, received number',
  );
});
