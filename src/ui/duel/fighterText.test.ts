import { expect, test } from 'vitest';
import { loadContent } from '../../../tools/data/index.ts';
import { createLanguage } from '../../platform/language.ts';
import { intentNumber, intentText, ruleBadge } from './fighterText.ts';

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

test('a rule says when it comes, what it does and how far it has counted', () => {
  const toll = { on: 'cardPlayed', when: [], every: 5, intents: [{ kind: 'Attack', value: 8 }] };
  expect(ruleBadge(language, toll, { ruleCount: 7 })).toMatchObject({
    text: '2/5',
    tip: { text: 'Every 5 cards: It attacks for 8.' },
  });
  const split = { when: [{ fact: 'healthPercent', atMost: 50 }], every: 1, intents: [{ kind: 'Defend', value: 3 }] };
  expect(ruleBadge(language, split, { ruleCount: 0, maxHp: 75 }).tip.text).toBe(
    'Once, at 37 HP or less: It gains 3 Block.',
  );
});
