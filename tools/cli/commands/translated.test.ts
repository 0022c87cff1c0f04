import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createLanguage } from '../../../src/platform/language.ts';
import { contentFor, DATA_DIR } from '../../data/index.ts';
import { jsonLinesOf, refusalOf } from '../runCli.ts';

const ENGLISH = { hello: 'Hello', bye: 'Bye', named: 'I am {{name}}', cat_one: 'A cat', cat_other: '{{count}} cats' };
const FRENCH = { hello: 'Salut', named: 'Je suis {{nom}}', cat_one: 'Un chat', cat_other: '{{count}} chats', old: 'x' };

function frenchPack() {
  const dir = mkdtempSync(join(tmpdir(), 'lanternfall-french-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  function write(file, value) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), JSON.stringify(value));
  }
  write('pack.json', { id: 'fr', name: 'Français', version: '1', language: { code: 'fr' } });
  write('strings/en/trial.json', { trial: ENGLISH });
  write('strings/fr/trial.json', { trial: FRENCH });
  return { dir, write, speak: () => createLanguage(contentFor({ pack: [dir] }), 'fr').t };
}

test('a line that is missing, broken or outdated is listed and said in English, until it is vouched for', async () => {
  const { dir, write, speak } = frenchPack();
  const [first] = await jsonLinesOf('translated', dir, '--json');
  expect(first).toMatchObject({
    changed: [],
    unrecorded: [],
    missing: expect.arrayContaining(['trial.bye', 'title.play']),
    broken: [{ key: 'trial.named', cause: 'English has no {{nom}}' }],
    unused: ['trial.old'],
  });

  write('strings/en/trial.json', { trial: { ...ENGLISH, hello: 'Good evening' } });
  const t = speak();
  expect([t('trial.hello'), t('trial.bye'), t('trial.named', { name: 'A' })]).toEqual([
    'Good evening',
    'Bye',
    'I am A',
  ]);
  // French has a form of its own for a million.
  expect([1, 1e6].map((count) => t('trial.cat', { count }))).toEqual(['Un chat', '1000000 chats']);
  const [{ counts, translations }] = await jsonLinesOf('check', '--json', '--pack', dir);
  expect(translations.at(-1)).toMatchObject({ code: 'fr', changed: ['trial.hello'] });
  expect(counts.languages).toBe(2 + translations.length);

  expect(await jsonLinesOf('translated', dir, '--json')).toMatchObject([{ recorded: 0, changed: ['trial.hello'] }]);
  expect(await jsonLinesOf('translated', dir, 'trial', '--json')).toMatchObject([{ recorded: 1, changed: [] }]);
  expect(speak()('trial.hello')).toBe('Salut');
}, 120_000);

test('a whole language can be recorded', async () => {
  const { dir } = frenchPack();
  cpSync(join(DATA_DIR, 'strings/en'), join(dir, 'strings/fr'), { recursive: true });
  const [{ recorded, missing, unrecorded }] = await jsonLinesOf('translated', dir, '--json');
  expect(recorded).toBeGreaterThan(3000);
  expect([missing, unrecorded]).toEqual([['trial.bye'], []]);
}, 120_000);

test('a key that the pack lacks is refused', async () => {
  expect(await refusalOf('translated', frenchPack().dir, 'trial.helo')).toMatch(
    /trial.helo: the pack translates no such/,
  );
});
