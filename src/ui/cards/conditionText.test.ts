import { expect, test, vi } from 'vitest';
import { content } from '../../../tools/testing/index.ts';
import { DUEL_FACTS } from '../../content/index.ts';
import { createLanguage, languagesOf } from '../../platform/language.ts';
import { conditionsText, momentText } from './conditionText.ts';

const ATTACK = { fact: 'cardType', is: 'Attack' };
const BURNING = { fact: 'monsterStatus', status: 'burn', atLeast: 3 };
const LOW = { fact: 'spiritPercent', atMost: 25 };

test.each([
  [[], 1, 'When you play a card'],
  [[ATTACK], 3, 'Every 3 Attacks'],
  [[ATTACK, BURNING], 1, 'When you play an Attack, if the enemy’s Burn is 3 or more'],
  [[LOW, ATTACK], 1, 'When you play a card, if your Spirit is 25% or less and it is an Attack'],
])('%j, one time in %i', (when, every, text) => {
  expect(momentText(createLanguage(content, 'en'), { on: 'cardPlayed', when, every })).toBe(text);
});

test.each(languagesOf(content))('every fact can be said in %s', (code) => {
  const warn = vi.spyOn(console, 'warn');
  const choices = {
    cardType: ['Attack', 'Skill', 'Power'],
    duelKind: ['duel', 'elite', 'boss', 'bell'],
    lastCard: ['Attack', 'Skill', 'Power'],
    given: ['burn'],
    ...Object.fromEntries(
      ['unhurt', 'attacking', 'bellFull', 'inEcho', 'familiar', 'holdsFamiliar'].map((flag) => [flag, [true, false]]),
    ),
  };
  const when = [
    ...DUEL_FACTS.filter((fact) => !(fact in choices)).map((fact) => ({ ...BURNING, fact })),
    ...Object.entries(choices).flatMap(([fact, all]) => all.map((is) => ({ fact, is }))),
    LOW,
  ];
  expect(conditionsText(createLanguage(content, code), when)).not.toMatch(/[{}]|condition\./);
  expect(warn).not.toHaveBeenCalled();
});
