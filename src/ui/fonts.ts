import { FACES, type Face } from './fontFaces.ts';

const EVERY_CHARACTER = 'U+0-10FFFF';

/** As CSS, since browsers disagree on whether `new FontFace` wants quotes round a family that ends in a number. */
function ruleFor({ family, weight, url, unicodeRange = EVERY_CHARACTER }: Face): string {
  return `@font-face {
    font-family: "${family}"; font-weight: ${weight}; font-display: swap; src: url("${url}"); unicode-range: ${unicodeRange};
  }`;
}

/**
 * Declares every face, and waits for the Latin ones and those that `sample` needs. The browser fetches any other when
 * one of its characters is first drawn. A font that fails has a fallback.
 */
export async function loadFonts(sample: string): Promise<void> {
  document.head.append(Object.assign(document.createElement('style'), { textContent: FACES.map(ruleFor).join('') }));
  const latin = [...document.fonts].filter(({ unicodeRange }) => unicodeRange.toUpperCase() === EVERY_CHARACTER);
  const beyondLatin = sample.replace(/[\p{ASCII}\p{Script=Latin}\p{Punctuation}]/gu, '');
  const fonts = beyondLatin ? new Set(FACES.map(({ family, weight }) => `${weight} 1em "${family}"`)) : [];
  await Promise.allSettled([
    ...latin.map((face) => face.load()),
    ...[...fonts].map((font) => document.fonts.load(font, beyondLatin)),
  ]);
}
