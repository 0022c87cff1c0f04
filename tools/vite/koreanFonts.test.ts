import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { codesIn, koreanSlices, rangeOf } from './koreanFonts.ts';

test('a range is read and written alike', () => {
  expect(codesIn('U+20,U+ac00-ac02')).toEqual([0x20, 0xac00, 0xac01, 0xac02]);
  expect(rangeOf([0x20, 0xac00, 0xac01, 0xac02, 0xac04])).toBe('U+20,U+ac00-ac02,U+ac04');
});

test("the game's own syllables are in small cuts, and a rare one only in its whole slice", async () => {
  const { sans, serif, rare } = await koreanSlices();
  const filesOf = (syllable) =>
    [...serif, ...rare]
      .filter(({ unicodeRange }) => codesIn(unicodeRange).includes(syllable.codePointAt(0)))
      .map(({ url }) => url);
  expect(filesOf('등')).toEqual([expect.stringMatching(/-cut\.woff2$/)]);
  expect(filesOf('뷁')).toEqual([expect.stringMatching(/-wght-normal\.woff2$/)]);
  const cuts = [...sans, ...serif];
  expect(cuts.reduce((sum, { url }) => sum + statSync(`.${url}`).size, 0)).toBeLessThan(600_000);
});
