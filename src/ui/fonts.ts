import { FACES } from './fontFaces.ts';

/**
 * Declares every face, and waits for the Latin ones and those that `sample` needs. The browser fetches any other when
 * one of its characters is first drawn. A font that fails has a fallback.
 */
export async function loadFonts(sample: string): Promise<void> {
  const beyondLatin = sample.replace(/[\p{ASCII}\p{Script=Latin}\p{Punctuation}]/gu, '');
  const loads = FACES.map(({ family, url, ...descriptors }) => {
    const face = new FontFace(family, `url("${url}")`, { ...descriptors, display: 'swap' });
    document.fonts.add(face);
    return descriptors.unicodeRange ? null : face.load();
  });
  const fonts = new Set(FACES.map(({ family, weight }) => `${weight} 1em "${family}"`));
  const slices = beyondLatin ? [...fonts].map((font) => document.fonts.load(font, beyondLatin)) : [];
  await Promise.allSettled([...loads, ...slices]);
}
