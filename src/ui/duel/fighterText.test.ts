import { expect, test } from 'vitest';
import { loadContent } from '../../../tools/data/index.ts';
import { createLanguage } from '../../platform/language.ts';
import { intentNumber, intentText } from './fighterText.ts';

const content = loadContent();
const language = createLanguage(content, 'en');

test('every intent of every enemy is said in full', () => {
  const texts = content.enemies.all().flatMap(({ intents }) => intents.map((intent) => intentText(language, intent)));
  expect(texts.filter((text) => !/^Intends to [^{]*\d[^{]*\.$/.test(text))).toEqual([]);
});

test('an attack of several hits shows each hit and their number', () => {
  expect(intentNumber(language, { kind: 'Attack', value: 4, times: 2 })).toBe('4×2');
  expect(intentNumber(language, { kind: 'Attack', value: 4 })).toBe('4');
});
