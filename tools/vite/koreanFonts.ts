import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { KoreanSlices, Slice } from '../../src/ui/fontFaces.ts';
import { CACHE_DIR, cached, contentHash, writeIfChanged } from '../bake/cache.ts';
import { type ContentSource, readPacks } from '../data/index.ts';
import { ROOT } from '../root.ts';

const MODULE = 'virtual:korean-fonts';
const RESOLVED = `\0${MODULE}`;

/** The built files that hold none of the game's own text, and so are not stored for offline play until they are used. */
export const WHOLE_SLICES = 'assets/noto-*-wght-normal-*.woff2';

export function codesIn(unicodeRange: string): number[] {
  return unicodeRange.split(',').flatMap((range) => {
    const ends = range.replace('U+', '').split('-');
    const [first = 0, last = first] = ends.map((end) => Number.parseInt(end, 16));
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
}

export function rangeOf(codes: readonly number[]): string {
  const firsts = codes.filter((code, index) => codes[index - 1] !== code - 1);
  const lasts = codes.filter((code, index) => codes[index + 1] !== code + 1);
  const runs = firsts.map((first, index) => [...new Set([first, lasts[index] ?? first])]);
  return runs.map((ends) => `U+${ends.map((end) => end.toString(16)).join('-')}`).join();
}

/** What a cut keeps of each font's weights. Headings are 600 or 700, and one weight between them halves the serif's size. */
const WEIGHTS = { 'noto-sans-kr': { min: 400, max: 700 }, 'noto-serif-kr': 650 };

type Font = keyof typeof WEIGHTS;

/** Writes a font of only these characters, and returns its path. */
async function cutOut(font: Font, path: string, name: string, codes: number[]): Promise<string> {
  const [whole, text] = [await readFile(path), String.fromCodePoint(...codes)];
  const cut = join(CACHE_DIR, 'fonts', `${name}-cut`);
  const variationAxes = { wght: WEIGHTS[font] };
  const bytes = await cached(cut, contentHash(whole, text, JSON.stringify(variationAxes)), async () => {
    // `npm start` does not install it.
    const { default: subsetFont } = await import('subset-font');
    return subsetFont(whole, text, { targetFormat: 'woff2', variationAxes });
  });
  // Vite serves only what is inside the project, and the cache may be elsewhere.
  const served = join(ROOT, 'node_modules/.cache/fonts', `${name}-cut.woff2`);
  await writeIfChanged(served, bytes);
  return served;
}

/** A syllable, or a letter that is shown while one is typed. */
const isHangul = (code: number): boolean => (code >= 0xac00 && code <= 0xd7a3) || (code >= 0x3131 && code <= 0x3163);

async function slicesOf(font: Font, used: ReadonlySet<number>): Promise<Record<'cuts' | 'wholes', Slice[]>> {
  const folder = join(ROOT, 'node_modules/@fontsource-variable', font);
  const ranges: Record<string, string> = createRequire(import.meta.url)(join(folder, 'unicode.json'));
  const [cuts, wholes]: [Slice[], Slice[]] = [[], []];
  const slice = (path: string, codes: number[]): Slice => ({
    url: `/${normalizePath(relative(ROOT, path))}`,
    unicodeRange: rangeOf(codes),
  });
  for (const [key, range] of Object.entries(ranges)) {
    const number = /^\[(\d+)\]$/.exec(key)?.[1];
    if (!number) continue;
    const path = join(folder, 'files', `${font}-${number}-wght-normal.woff2`);
    const codes = codesIn(range);
    const [own, others] = [codes.filter((code) => used.has(code)), codes.filter((code) => !used.has(code))];
    if (own.length > 0) cuts.push(slice(await cutOut(font, path, `${font}-${number}`, own), own));
    if (others.length > 0) wholes.push(slice(path, others));
  }
  return { cuts, wholes };
}

/** Han, kana and their marks are left to the fonts of the language that is written in them. */
const isKorean = (code: number): boolean => code < 0x2e80 || isHangul(code);

function narrowed(slices: readonly Slice[], isKept: (code: number) => boolean): Slice[] {
  return slices
    .map(({ url, unicodeRange }) => ({ url, unicodeRange: rangeOf(codesIn(unicodeRange).filter(isKept)) }))
    .filter(({ unicodeRange }) => unicodeRange !== '');
}

async function wholeSlices(): Promise<KoreanSlices> {
  const [sans, serif] = [await slicesOf('noto-sans-kr', new Set()), await slicesOf('noto-serif-kr', new Set())];
  return { sans: narrowed(sans.wholes, isKorean), serif: narrowed(serif.wholes, isKorean), rare: [] };
}

/**
 * Fontsource's Korean comes in numbered slices, and the game's few hundred syllables are spread over 2 MB of them.
 * So those syllables are cut out into files of their own, and the sans font's whole slices serve the rest, for names.
 * Whatever else a player types is left to the system's font: it would be 170 more files.
 */
export async function koreanSlices(source?: ContentSource): Promise<KoreanSlices> {
  const text = readPacks(source).flatMap(Object.values).join('');
  const used = new Set([...new Set(text)].flatMap((character) => character.codePointAt(0) ?? []));
  const [sans, serif] = [await slicesOf('noto-sans-kr', used), await slicesOf('noto-serif-kr', used)];
  const rare = narrowed(sans.wholes, isHangul);
  return { sans: sans.cuts, serif: serif.cuts, rare };
}

/** Serves those slices as `virtual:korean-fonts`, with each file as an asset. */
export function koreanFonts(source?: ContentSource): Plugin {
  return {
    name: 'lanternfall:korean-fonts',
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    async load(id) {
      if (id !== RESOLVED) return undefined;
      // From this machine the whole slices come at once, and cutting them would hold up the first start.
      if (this.environment.mode === 'dev') return `export default ${JSON.stringify(await wholeSlices())};`;
      const imports: string[] = [];
      const table = JSON.stringify(await koreanSlices(source)).replace(/(?<="url":)"(.+?)"/g, (_, url) => {
        const name = `file${imports.length}`;
        imports.push(`import ${name} from "${url}?no-inline";`);
        return name;
      });
      return `${imports.join('\n')}\nexport default ${table};`;
    },
  };
}
