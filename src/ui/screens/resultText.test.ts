import { expect, test } from 'vitest';
import { loadContent } from '../../../tools/data/index.ts';
import { openActs } from '../../content/index.ts';
import { createLanguage } from '../../platform/language.ts';
import { lossTexts, resultStats } from './resultText.ts';

const content = loadContent();
const language = createLanguage(content, 'en');
const run = {
  act: openActs(content)[0].id,
  ticks: 6500,
  kills: 3,
  credits: 100,
  farthestMetres: 212,
  xp: { gained: 40, lost: 9, levelsLost: 1 },
};

test('a death tells all that it cost; rising and coming home costs no credits', () => {
  expect(lossTexts(language, content, run, { outcome: 'died' })).toEqual(['9 XP', 'a level', '67 credits']);
  expect(lossTexts(language, content, run, { outcome: 'extracted' })).toEqual(['9 XP', 'a level']);
});

test('a death in a closed act, which counts as cleared, tells of the credits that it took', () => {
  const below = { ...run, act: content.acts.all().find(({ closed }) => closed).id, creditsBeforeAct: 70 };
  expect(lossTexts(language, content, below, { outcome: 'cleared', cause: { kind: 'gaveUp' } })).toContain(
    '20 credits',
  );
  expect(lossTexts(language, content, below, { outcome: 'cleared', cause: null })).toEqual(['9 XP', 'a level']);
});

test('only a trip to the Wilds has a distance', () => {
  const values = (kind) => resultStats(language, { ...run, kind }, { banked: 33 }).map(({ value }) => value);
  expect(values('wilds')).toEqual(['212 m', '3', '1:05', '40', '100', '33']);
  expect(values('descent')).toEqual(['3', '1:05', '40', '100', '33']);
});
