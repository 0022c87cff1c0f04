import { expect, test, vi } from 'vitest';
import { loadContent } from '../../tools/data/index.ts';
import { createLanguage } from '../platform/language.ts';
import { LaterWords } from './laterWords.ts';

test('later words are fetched once for each language, and only when wanted', async () => {
  const language = createLanguage(loadContent(), 'en');
  const fetchTables = vi.fn(async (code) => [{ late: `late in ${code}` }]);
  const words = new LaterWords(language, fetchTables);
  expect([words.areHere, fetchTables.mock.calls]).toEqual([false, []]);
  words.fetch();
  await expect.poll(() => words.areHere).toBe(true);
  language.switchTo('ko');
  expect(words.areHere).toBe(false);
  words.fetch();
  await expect.poll(() => words.areHere).toBe(true);
  expect([language.t('late'), fetchTables.mock.calls]).toEqual(['late in ko', [['en'], ['ko']]]);
});

test('they are ready before a switch of language, but only once some have been wanted', async () => {
  const language = createLanguage(loadContent(), 'en');
  const fetchTables = vi.fn(async (code) => [{ late: `late in ${code}` }]);
  const words = new LaterWords(language, fetchTables);
  await words.prepare('ko');
  expect(fetchTables).not.toHaveBeenCalled();
  words.fetch();
  await words.prepare('ko');
  language.switchTo('ko');
  expect([words.areHere, language.t('late')]).toEqual([true, 'late in ko']);
});
