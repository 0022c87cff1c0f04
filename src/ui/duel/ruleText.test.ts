import { describe, expect, test } from 'vitest';
import { shipped } from '../../../tools/testing/shipped.ts';
import { enemySchema, OWN_MOMENTS } from '../../content/index.ts';
import { createLanguage, languagesOf } from '../../platform/language.ts';
import { ruleText } from './ruleText.ts';

const block = [{ kind: 'Defend', value: 3 }];
const parsed = (rule) => enemySchema.parse({ maxHp: 1, intents: block, rule }).rule;

const DEEDS = [
  ...['self', 'neighbours', 'allies', 'all', 'weakest', 'leader', 'summoned'].flatMap((to) => [
    ...['Defend', 'Strengthen', 'Heal', 'Harm'].map((kind) => ({ kind, value: 2, to })),
    { kind: 'Stun', to },
    { kind: 'Shed', status: 'burn', to },
  ]),
  ...[1, 2].flatMap((value) => [
    ...['Drain', 'Discard'].map((kind) => ({ kind, value })),
    ...['hand', 'drawPile'].map((from) => ({ kind: 'Steal', from, most: value })),
    { kind: 'Strip', value, keeps: value > 1 },
  ]),
  ...['hand', 'drawPile', 'discardPile'].map((pile) => ({ kind: 'Clog', card: 'strike', pile })),
];
const TRAITS = ['self', 'allies'].flatMap((to) => [
  ...['evade', 'cover', 'frail', 'armour', 'cap', 'fury'].map((kind) => ({ kind, value: 2, to })),
  { kind: 'undying', to },
]);
const VOCABULARY = [
  { on: 'turnEnd', intents: DEEDS, traits: TRAITS },
  ...OWN_MOMENTS.flatMap((on) => [1, 3].map((every) => ({ on, every, intents: block }))),
].map(parsed);

describe.each(languagesOf(shipped))('in %s', (code) => {
  const language = createLanguage(shipped, code);
  const broken = code === 'ko' ? /\{\{|[a-z]{3}|\([가를는과으]\)/ : /\{\{|undefined|duelRule/;

  test('every enemy has a rule with a name', () => {
    const lacking = shipped.enemies.entries().filter(([id, { rule }]) => !rule || !language.has(`ruleName.${id}`));
    expect(lacking.map(([id]) => id)).toEqual([]);
  });

  test('every rule, and all that one could say, has whole text', () => {
    const rules = [...shipped.enemies.all().flatMap(({ rule }) => rule ?? []), ...VOCABULARY];
    expect(rules.map((rule) => ruleText(language, rule)).filter((text) => broken.test(text))).toEqual([]);
  });
});

test.each([
  [{ on: 'cardPlayed', every: 5, intents: [{ kind: 'Attack', value: 8 }] }, 'Every 5 cards: It attacks for 8.'],
  [{ when: [{ fact: 'healthPercent', atMost: 50 }], intents: block }, 'Once, at 37 HP or less: It gains 3 Block.'],
  [{ traits: [{ kind: 'cover', value: 50, to: 'neighbours' }] }, 'Its neighbours take 50% less from hits.'],
  [
    {
      on: 'turnEnd',
      when: [{ fact: 'monsterStatus', status: 'burn', atMost: 0 }],
      intents: [{ kind: 'Heal', value: 9 }],
    },
    'As your turn ends, if it has no Burn: It heals 9 HP.',
  ],
])('%j reads "%s"', (rule, text) => {
  expect(ruleText(createLanguage(shipped, 'en'), parsed(rule), 75).replaceAll('\u00a0', ' ')).toBe(text);
});
