import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { content } from '../../tools/testing/index.ts';

function linesOf(table) {
  return Object.values(table).flatMap((value) => (typeof value === 'string' ? value : linesOf(value)));
}

const korean = content.strings.entries().flatMap(([id, table]) => (id.startsWith('ko/') ? linesOf(table) : []));
const [, section] = readFileSync(new URL('../../docs/languages.md', import.meta.url), 'utf8').split(
  '| Always | Never |',
);
const terms = [...section.split('\n\n')[0].matchAll(/^\| ([^|]+) \| ([^|]+) \| ([^|]+) \|$/gm)].map((row) =>
  row.slice(1),
);

test('the glossary settles the words that have rivals', () => {
  expect(terms.map(([, word]) => word)).toEqual(expect.arrayContaining(['장착', '대상', '퇴치']));
});

test.each(terms)('Korean has one word for “%s”: %s', (_, word, rivals) => {
  expect(korean.some((line) => line.includes(word))).toBe(true);
  expect(korean.filter((line) => rivals.split(', ').some((rival) => line.includes(rival)))).toEqual([]);
});

test('Korean writes a bare share as 0/5, and uses 중 only after a counter', () => {
  expect(korean.filter((line) => /\}\}\s중\s\{\{/.test(line))).toEqual([]);
});
