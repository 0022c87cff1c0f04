import { expect, test } from 'vitest';
import { addSentence } from './sentences.ts';

test.each([
  [['Draw 1.', '', 'Exhaust.'], 'Draw 1. Exhaust.'],
  [['1枚引く。', false, '消滅。'], '1枚引く。消滅。'],
  [[], ''],
])('%j is “%s”', (sentences, text) => {
  expect(sentences.reduce(addSentence, '')).toBe(text);
});
