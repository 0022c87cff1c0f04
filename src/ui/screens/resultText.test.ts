import { expect, test } from 'vitest';
import { loadContent } from '../../../tools/data/index.ts';
import { createLanguage } from '../../platform/language.ts';
import { lossTexts, resultStats } from './resultText.ts';

const language = createLanguage(loadContent(), 'en');
const run = { ticks: 6500, kills: 3, credits: 100, farthestMetres: 212, xp: { gained: 40, lost: 9, levelsLost: 1 } };

test('a death tells all that it cost; rising and coming home costs no credits', () => {
  expect(lossTexts(language, run, { outcome: 'died' }, 3)).toEqual(['9 XP', 'a level', '67 credits']);
  expect(lossTexts(language, run, { outcome: 'extracted' }, 3)).toEqual(['9 XP', 'a level']);
});

test('only a trip to the Wilds has a distance', () => {
  const values = (kind) => resultStats(language, { ...run, kind }, { banked: 33 }).map(({ value }) => value);
  expect(values('wilds')).toEqual(['212 m', '3', '1:05', '40', '100', '33']);
  expect(values('descent')).toEqual(['3', '1:05', '40', '100', '33']);
});
