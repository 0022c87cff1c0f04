import type { Figure } from '../bench.ts';

/** A figure that may be at most so many times its baseline. */
export function costOf(
  name: string,
  atMost: number,
  figure: Pick<Figure, 'measured' | 'baseline' | 'unit' | 'note'>,
): Figure {
  return { name, ...figure, ratio: figure.measured / figure.baseline, target: { atMost } };
}
