import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Font, openSync } from 'fontkit';
import { describe, expect, test } from 'vitest';
import { content } from '../../tools/testing/content.ts';
import { codesIn, koreanSlices } from '../../tools/vite/koreanFonts.ts';
import { type Face, facesWith } from './fontFaces.ts';

const FACES = facesWith(await koreanSlices());
const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** The letters that are shown while a syllable is typed, and the syllables. */
const HANGUL = 'U+3131-3163,U+ac00-d7a3';

/** What the file really holds, less what the browser would not fetch it for. */
function codesOf({ url, unicodeRange }: Face): number[] {
  const { characterSet } = openSync(join(ROOT, url.replace(/\?.*/, ''))) as Font;
  if (!unicodeRange) return characterSet;
  const declared = new Set(codesIn(unicodeRange));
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
    expect(missingFrom(String.fromCodePoint(...codesIn(HANGUL)))).toEqual([]);
  });

  test('is seen to lack what it lacks', () => {
    expect(missingFrom('a등ش')).toEqual(['ش']);
  });
});
