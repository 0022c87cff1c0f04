import slices from 'virtual:korean-fonts';
import type { LiveLanguage } from '../platform/language.ts';
import { type Face, facesWith } from './fontFaces.ts';

const FACES = facesWith(slices);
const EVERY_CHARACTER = 'U+0-10FFFF';
/** After this the game starts in the system's fonts, and changes to its own when they come. */
const PATIENCE_MS = 4000;

/** As CSS, since browsers disagree on whether `new FontFace` wants quotes round a family that ends in a number. */
function ruleFor({ family, weight, url, unicodeRange = EVERY_CHARACTER }: Face): string {
  return `@font-face {
    font-family: "${family}"; font-weight: ${weight}; font-display: swap; src: url("${url}"); unicode-range: ${unicodeRange};
  }`;
}

/** The slices that hold the characters of `sample`, in every family and weight. */
function loadSlices(sample: string): Promise<unknown>[] {
  const hangul = sample.replace(/[^\p{Script=Hangul}]/gu, '');
  const fonts = hangul ? new Set(FACES.map(({ family, weight }) => `${weight} 1em "${family}"`)) : [];
  return [...fonts].map((font) => document.fonts.load(font, hangul));
}

/** Declares every face, and waits for the Latin ones and those of the game's name. */
export async function loadFonts(language: LiveLanguage): Promise<void> {
  document.head.append(Object.assign(document.createElement('style'), { textContent: FACES.map(ruleFor).join('') }));
  const latin = [...document.fonts].filter(({ unicodeRange }) => unicodeRange.toUpperCase() === EVERY_CHARACTER);
  await Promise.race([
    Promise.allSettled([...latin.map((face) => face.load()), ...loadSlices(language.t('title.name'))]),
    new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS)),
  ]);
}

/**
 * The rest that the language uses, now and at each switch, so that no menu opens in a fallback font. The browser fetches
 * any other when one of its characters is first drawn.
 */
export function loadOtherFonts(language: LiveLanguage): void {
  const loadTheRest = (): void => void Promise.allSettled(loadSlices(language.characters()));
  loadTheRest();
  language.onSwitch(loadTheRest);
}
