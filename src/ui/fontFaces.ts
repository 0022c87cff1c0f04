import sansSlices from '@fontsource-variable/noto-sans-kr/unicode.json';
import serifSlices from '@fontsource-variable/noto-serif-kr/unicode.json';

export interface Face {
  family: string;
  weight: string;
  url: string;
  /** The characters that it is fetched for. The Latin faces have none, and are always fetched. */
  unicodeRange?: string;
}

const FILES = import.meta.glob<string>(
  [
    '/node_modules/@fontsource/source-sans-3/files/*-latin-{400,600,700}-normal.woff2',
    '/node_modules/@fontsource/source-serif-4/files/*-latin-{600,700}-normal.woff2',
    '/node_modules/@fontsource-variable/noto-{sans,serif}-kr/files/*-kr-[0-9]*.woff2',
  ],
  { eager: true, exhaustive: true, import: 'default', query: '?no-inline' },
);

/** Noto's Korean was drawn to go with Source's Latin, so each pair is one family, to the page and the canvas alike. */
const FAMILIES = [
  { family: 'Source Sans 3', weights: ['400', '600', '700'], latin: 'source-sans-3', korean: 'noto-sans-kr' },
  { family: 'Source Serif 4', weights: ['600', '700'], latin: 'source-serif-4', korean: 'noto-serif-kr' },
] as const;

const SLICES = { 'noto-sans-kr': sansSlices, 'noto-serif-kr': serifSlices };

function urlOf(scope: string, font: string, cut: string): string {
  const path = `/node_modules/${scope}/${font}/files/${font}-${cut}-normal.woff2`;
  const url = FILES[path];
  if (!url) throw new Error(`There is no font file ${path}`);
  return url;
}

/** Korean comes in numbered slices, the commonest syllables together; each file holds every weight. */
function slicesOf(font: keyof typeof SLICES): Pick<Face, 'url' | 'unicodeRange'>[] {
  return Object.entries(SLICES[font]).flatMap(([name, unicodeRange]) => {
    const number = name.match(/^\[(\d+)\]$/)?.[1];
    return number ? { url: urlOf('@fontsource-variable', font, `${number}-wght`), unicodeRange } : [];
  });
}

/** A browser tries a family's last face first, so the Latin one comes last. */
export const FACES: readonly Face[] = FAMILIES.flatMap(({ family, weights, latin, korean }) =>
  weights.flatMap((weight) => [
    ...slicesOf(korean).map((slice) => ({ family, weight, ...slice })),
    { family, weight, url: urlOf('@fontsource', latin, `latin-${weight}`) },
  ]),
);
