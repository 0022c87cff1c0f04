import { pick, type Rng, randomInt } from '../../src/rules/rng.ts';

const SCRAPS = [
  ...[
    '\0',
    '\r',
    '\n',
    '\t',
    ' ',
    '\ufeff',
    '\ud83d',
    '😀',
    '달',
    '"',
    "'",
    '\\',
    ',',
    ';',
    ':',
    '[',
    '{',
    '}',
    '-',
    '.',
  ],
  ...['0', '9', 'd', '1e999', '99999999999999999999', 'NaN', '__proto__', 'constructor', '#', '@', '<', '^', 'x'],
];

/** A few slips of an editor or a disk: a stretch cut out, written twice, overwritten or added to, or the end lost. */
export function mutateText(rng: Rng, text: string): string {
  let spoilt = text;
  for (let slips = randomInt(rng, { min: 1, max: 3 }); slips > 0; slips--) {
    const from = randomInt(rng, { min: 0, max: spoilt.length });
    const to = from + pick(rng, [1, 1, 1, 4, 60]);
    const [before, stretch, after] = [spoilt.slice(0, from), spoilt.slice(from, to), spoilt.slice(to)];
    const middle = pick(rng, ['', stretch + stretch, pick(rng, SCRAPS), pick(rng, SCRAPS) + stretch, null]);
    spoilt = middle === null ? before : before + middle + after;
  }
  return spoilt;
}

/** One bit flipped, or the end lost. */
export function mutateBytes(rng: Rng, bytes: Uint8Array): Uint8Array {
  const at = randomInt(rng, { min: 0, max: bytes.length - 1 });
  const bit = 1 << randomInt(rng, { min: 0, max: 7 });
  return pick(rng, [bytes.slice(0, at), bytes.with(at, (bytes[at] ?? 0) ^ bit)]);
}
