import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Font, openSync } from 'fontkit';
import { describe, expect, test } from 'vitest';
import { content } from '../../tools/testing/content.ts';
import { FACES, type Face } from './fontFaces.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const HANGUL = { syllables: [0xac00, 0xd7a3], lettersBeingTyped: [0x3131, 0x3163] };

function span([first, last = first]: number[]): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** What the file really holds, less what the browser would not fetch it for. */
function codesOf({ url, unicodeRange }: Face): number[] {
  const { characterSet } = openSync(join(ROOT, url.replace(/\?.*/, ''))) as Font;
  if (!unicodeRange) return characterSet;
  const ranges = unicodeRange.split(',').map((range) => range.replace('U+', '').split('-'));
  const declared = new Set(ranges.flatMap((ends) => span(ends.map((end) => Number.parseInt(end, 16)))));
  return characterSet.filter((code) => declared.has(code));
}

function textsIn(value: unknown): string[] {
  return typeof value === 'string' ? [value] : Object.values(value as object).flatMap(textsIn);
}

const nameOf = ({ family, weight }: Face) => `${family} ${weight}`;

describe.each([...new Set(FACES.map(nameOf))])('%s', (font) => {
  const codes = new Set(FACES.filter((face) => nameOf(face) === font).flatMap(codesOf));
  const missingFrom = (text: string) => [...new Set(text)].filter((each) => !codes.has(each.codePointAt(0)));

  test.each([...content.strings.entries()])('has every character of %s', (_, table) => {
    expect(missingFrom(textsIn(table).join('').replaceAll('\n', ''))).toEqual([]);
  });

  test('has all the Hangul that a name can be typed in', () => {
    expect(missingFrom(String.fromCodePoint(...Object.values(HANGUL).flatMap(span)))).toEqual([]);
  });

  test('is seen to lack what it lacks', () => {
    expect(missingFrom('a등ش')).toEqual(['ش']);
  });
});
