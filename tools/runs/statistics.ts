/** `low` and `high` bound `share` with 95% confidence. */
export interface Rate {
  count: number;
  of: number;
  share: number;
  low: number;
  high: number;
}

const Z_95 = 1.96;

/** Wilson's score interval, which stays honest at 0%, at 100% and with few runs. Of nothing, the share is NaN. */
export function rate(count: number, of: number): Rate {
  const square = Z_95 * Z_95;
  const middle = (count + square / 2) / (of + square);
  const half = (Z_95 * Math.sqrt((count * (of - count)) / Math.max(1, of) + square / 4)) / (of + square);
  return { count, of, share: count / of, low: Math.max(0, middle - half), high: Math.min(1, middle + half) };
}

export function rateOf<Item>(items: readonly Item[], counts: (item: Item) => boolean): Rate {
  return rate(items.filter(counts).length, items.length);
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The sum of the first of each pair over that of the second. Its 95% interval takes each pair as one draw. */
export function ratioOfSums(pairs: readonly (readonly [number, number])[]) {
  const whole = meanOf(pairs.map(([, each]) => each));
  const ratio = meanOf(pairs.map(([part]) => part)) / whole;
  const variance = meanOf(pairs.map(([part, each]) => (part - ratio * each) ** 2)) / Math.max(1, pairs.length - 1);
  const half = (Z_95 * Math.sqrt(variance)) / whole;
  return { ratio, low: ratio - half, high: ratio + half };
}

/** The value that this share of them lies below; NaN if there are none. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))] ?? Number.NaN;
}

export function wholePercent(share: number): string {
  return Number.isNaN(share) ? '–' : `${Math.round(share * 100)}%`;
}

/** The median, then the 10th and 90th percentiles. */
export function describeSpread(values: readonly number[]): string {
  const [low, median, high] = [0.1, 0.5, 0.9].map((share) => Number(quantile(values, share).toFixed(1)));
  return values.length === 0 ? '–' : `${median} (${low} to ${high})`;
}
