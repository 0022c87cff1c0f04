/** One file of a font, and the characters that it is fetched for. It serves every weight. */
export interface Slice {
  url: string;
  unicodeRange: string;
}

/** The game's own characters in each style, and the `rare` syllables that both share. */
export type KoreanSlices = Record<'sans' | 'serif' | 'rare', Slice[]>;

export interface Face {
  family: string;
  weight: string;
  url: string;
  /** The Latin faces have none, and are always fetched. */
  unicodeRange?: string;
}

const LATIN_FILES = import.meta.glob<string>(
  [
    '/node_modules/@fontsource/source-sans-3/files/*-latin-{400,600,700}-normal.woff2',
    '/node_modules/@fontsource/source-serif-4/files/*-latin-{600,700}-normal.woff2',
  ],
  { eager: true, exhaustive: true, import: 'default', query: '?no-inline' },
);

/** Noto's Korean was drawn to go with Source's Latin, so each pair is one family, to the page and the canvas alike. */
const FAMILIES = [
  { family: 'Source Sans 3', weights: ['400', '600', '700'], latin: 'source-sans-3', korean: 'sans' },
  { family: 'Source Serif 4', weights: ['600', '700'], latin: 'source-serif-4', korean: 'serif' },
] as const;

function latinUrl(font: string, weight: string): string {
  const path = `/node_modules/@fontsource/${font}/files/${font}-latin-${weight}-normal.woff2`;
  const url = LATIN_FILES[path];
  if (!url) throw new Error(`There is no font file ${path}`);
  return url;
}

/** A browser tries a family's last face first, so the Latin one comes last. */
export function facesWith(slices: KoreanSlices): Face[] {
  return FAMILIES.flatMap(({ family, weights, latin, korean }) =>
    weights.flatMap((weight) => [
      ...[...slices.rare, ...slices[korean]].map((slice) => ({ family, weight, ...slice })),
      { family, weight, url: latinUrl(latin, weight) },
    ]),
  );
}
