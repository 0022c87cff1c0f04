import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchData, scratchFolder } from '../data/scratch.ts';
import { jsonLinesOf, refusalOf, runCli } from './runCli.ts';

const CARELESS = ['sim', '--bot', 'careless'];

test.each([
  ['{"level":9999}', /^.*hero.json: level: Too big: expected number to be <=255$/],
  ['{"bag":[{"item":"dagger","count":200000}]}', /hero.json: bag\[0\].count: Too big/],
  ['{"bag":[{"item":"dagger","count":5001}]}', /hero.json: bag: .*more than 1000 pieces of gear/],
  [JSON.stringify({ bag: Array(100_000).fill({ item: 'dagger' }) }), /hero.json: line 1.*limit of 1000$/],
  [`${'['.repeat(3000)}${']'.repeat(3000)}`, /hero.json: line 1, column 33: .*limit of 32 levels$/],
  ['{"xp":1e15}', /hero.json: line 1, column 7: this number is past the limit/],
])('a hero file past a bound is refused with its place (%#)', async (text, message) => {
  const file = join(scratchFolder({ 'hero.json': text }), 'hero.json');
  expect(await refusalOf(...CARELESS, '--seed', 'a', '--hero', file)).toMatch(message);
});

test.each([
  [{ 'cards.json': (text) => text.replace(/"times": \d+/, '"times": 999999999') }, /^cards.json: .*times: Too big/],
  [{ 'scenarios/mine.json': '{"seed":"a","rooms":["crypt-barrow"]}' }, /^scenarios\/mine.json: .*cannot start: \w+/],
  [{ 'rooms/crypt-new.TXT': 'kind: horde' }, /^rooms\/crypt-new.txt: /],
  [{ 'monsters.csv': null, 'Monsters.CSV': 'id,level,guard\nrat,one,8' }, /^Monsters.CSV: row 2, column level/],
])('check finds it (%#)', async (edits, message) => {
  expect(await refusalOf('check', '--data', scratchData(edits))).toMatch(message);
});

test('a seed is the same run whether its letters are composed or not', async () => {
  const lineOf = (form) => jsonLinesOf(...CARELESS, '--json', '--seed', '달래'.normalize(form));
  const [composed, apart] = await Promise.all(['NFC', 'NFD'].map(lineOf));
  expect(apart).toEqual(composed);
});

test('control codes in seeds, flags and ids are shown as escapes', async () => {
  const codes = 'a\x1b[2J\x9b\x07\r';
  const sheet = join(scratchFolder({ 'm.csv': 'id,level,guard,x\x1b[2J\nrat,1,8,1' }), 'm.csv');
  const outputs = await Promise.all([
    runCli('map', '--seed', codes),
    runCli('map', '--seed', codes, '--json'),
    runCli('map', '--seed', 'a', '--count', codes),
    runCli('hero', '--seed', 'a', '--class', codes, '--race', 'elf', '--gender', 'f'),
    runCli('monsters', sheet),
  ]);
  for (const { stdout, stderr } of outputs) {
    expect(stdout + stderr).toContain('\\u001b[2J');
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
  }
  expect(JSON.parse(outputs[1].stdout).seed).toBe(codes);
});

test('two flags may not name one file, by any path', async () => {
  const dir = scratchFolder({ 'hero.json': '{}' });
  const [out, hero, link] = ['out', 'hero.json', 'link'].map((name) => join(dir, name));
  symlinkSync(hero, link);
  const refusal = (...flags) => refusalOf(...CARELESS, '--seed', 'a', ...flags);
  expect(await refusal('--report', out, '--record', `${dir}/./out`)).toMatch(/^error: --record: .* of --report$/);
  expect(await refusal('--hero', hero, '--record', link)).toMatch(/^error: --record: .* of --hero$/);
  expect([existsSync(out), readFileSync(hero, 'utf8')]).toEqual([false, '{}']);
});
