import { describe, expect, test, vi } from 'vitest';
import { content } from '../../tools/testing/content.ts';
import { PARTICLE_PAIRS, withParticle } from './koreanParticles.ts';
import { createLanguage, languagesOf } from './language.ts';

const FORM = /_(zero|one|two|few|many|other|\d+)$/;

function linesIn(table, prefix = '') {
  return Object.entries(table).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : linesIn(value, `${prefix}${key}.`),
  );
}

function linesOf(code) {
  return content.strings.entries().flatMap(([id, table]) => (id.startsWith(`${code}/`) ? linesIn(table) : []));
}

/** For each key, the names of the values that any of its plural forms puts in. */
function placeholdersOf(code) {
  const names = {};
  for (const [key, text] of linesOf(code)) {
    const base = key.replace(FORM, '');
    const used = [...text.matchAll(/\{\{\s*(\w+)/g)].map(([, name]) => name);
    names[base] = [...new Set([...(names[base] ?? []), ...used])].sort();
  }
  return names;
}

test('the game speaks English and Korean', () => {
  expect(languagesOf(content)).toEqual(expect.arrayContaining(['en', 'ko']));
});

describe.each(languagesOf(content))('%s', (code) => {
  const keys = linesOf(code).map(([key]) => key);

  test('has the keys that English has, with the same placeholders', () => {
    expect(placeholdersOf(code)).toEqual(placeholdersOf('en'));
  });

  test('says each thing in one table only', () => {
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  });

  test('has each plural form of its grammar, and no other', () => {
    const { pluralCategories } = new Intl.PluralRules(code).resolvedOptions();
    const counted = keys.filter((key) => FORM.test(key));
    const due = counted.flatMap((key) => pluralCategories.map((form) => key.replace(FORM, `_${form}`)));
    expect(new Set(counted.filter((key) => !/_\d+$/.test(key)))).toEqual(new Set(due));
  });

  test('uses only formats that exist', () => {
    const formats = linesOf(code)
      .flatMap(([, text]) => [...text.matchAll(/\{\{\w+,([^}]+)\}\}/g)])
      .flatMap(([, chain]) => chain.replace(/\(.*?\)/g, '').split(','));
    expect(formats.filter((name) => !['number', 'list', ...PARTICLE_PAIRS].includes(name.trim()))).toEqual([]);
  });
});

test('no Korean line fixes a particle that depends on the value before it', () => {
  const fixed = /\}\}[”’)]?(?:[이가을를은는와과로]|으로)(?![가-힣])/;
  expect(linesOf('ko').filter(([, text]) => fixed.test(text))).toEqual([]);
});

test.each([
  ['부적', '을/를', '을'],
  ['염주', '을/를', '를'],
  ['장산범', '와/과', '과'],
  ['도깨비', '와/과', '와'],
  ['오크 소굴', '으로/로', '로'],
  ['식중독', '으로/로', '으로'],
  ['철검 +2', '은/는', '는'],
  ['타격+', '이/가', '이'],
  ['“하늘”', '이/가', '이'],
  ['하늘'.normalize('NFD'), '이/가', '이'],
  ['0', '으로/로', '으로'],
  ['7', '으로/로', '로'],
  ['3 → 4', '을/를', '를'],
  ['20', '이/가', '이'],
  ['1,000', '을/를', '을'],
  ['1.25', '을/를', '를'],
  ['70%', '으로/로', '로'],
  ['Alex', '이/가', '이(가)'],
  ['🦊', '으로/로', '(으)로'],
])('%s takes, of %s, %s', (word, pair, particle) => {
  expect(withParticle(word, pair)).toBe(word + particle);
});

test('Korean lines get their particles, counts and lists', () => {
  const { t } = createLanguage(content, 'ko');
  expect(t('pair.help', { level: 5, active: '부적', passive: '벼루' })).toContain('부적과 벼루를');
  expect(t('nightRule.haste.text', { windupGapShare: 0.8 })).toContain('80%로');
  expect(t('table.deed.Attack', { value: 6, count: 1 })).toBe('피해 6으로 공격합니다.');
  expect(t('table.deed.Attack', { value: 5, count: 2 })).toBe('피해 5로 2회 공격합니다.');
  expect(t('habit.anyOf', { weapons: ['검', '철퇴'] })).toBe('검 또는 철퇴');
  expect(t('roster.retireCost', { name: '$t(title.play) {{name}} 별' })).toContain('$t(title.play) {{name}} 별이 ');
});

test('a switch reaches whoever holds `t`, and is told once', () => {
  const language = createLanguage(content, 'en');
  const { t } = language;
  const told = vi.fn();
  language.onSwitch(told);
  language.switchTo('ko');
  language.switchTo('ko');
  expect([language.code, t('pause.resume'), told.mock.calls.length]).toEqual(['ko', '계속하기', 1]);
});
