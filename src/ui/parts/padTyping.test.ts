import { expect, test } from 'vitest';
import { erased, PAGES, typed } from './padTyping.ts';

test('Korean letters join into syllables, beside any other text', () => {
  expect([...'a ㄷㅡㅇㅂㅜㄹㅇㅣ1ㄷㅏㄹㄱㅗㅏ'].reduce(typed, '')).toBe('a 등불이1달과');
});

test('any letter can follow any two, and none is lost', () => {
  const letters = [...PAGES[2].letters];
  const texts = letters.flatMap((a) => letters.map((b) => typed(a, b)));
  const lost = texts.flatMap((text) => letters.filter((letter) => typed(text, letter) === text));
  expect(lost).toEqual([]);
});

test('erasing takes one letter', () => {
  expect(['등불', 'aㄷ', 'a🏮', ''].map(erased)).toEqual(['등부', 'a', 'a', '']);
});

test('the pages are of one size', () => {
  expect(PAGES.map(({ letters }) => letters.length)).toEqual([40, 40, 40]);
});
