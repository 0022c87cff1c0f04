import { type Rate, wholePercent } from '../runs/statistics.ts';
import type { ResultOf, Trial } from './trials.ts';

export interface Target {
  text: string;
  holds(value: number): boolean;
}

/** Those of these trials that have been done. */
export type Results = <Kind extends Trial>(trials: readonly Kind[]) => ResultOf<Kind>[];

/** One figure and where it should lie. */
export interface Band {
  name: string;
  target: Target;
  /** Each list is a sample, of which any first part is a smaller one. */
  samples: readonly (readonly Trial[])[];
  measure(resultsOf: Results): Measure;
}

export interface Measure {
  /** NaN if there is nothing to go by. */
  value: number;
  shown: string;
}

export function between(least: number, most: number, unit = ''): Target {
  return { text: `${least} to ${most}${unit}`, holds: (value) => value >= least && value <= most };
}

export function under(limit: number, unit = ''): Target {
  return { text: `under ${limit}${unit}`, holds: (value) => value < limit };
}

export function atLeast(least: number, unit = ''): Target {
  return { text: `at least ${least}${unit}`, holds: (value) => value >= least };
}

export function atMost(most: number, unit = ''): Target {
  return { text: most === 0 ? `0${unit}` : `at most ${most}${unit}`, holds: (value) => value <= most };
}

export function over(limit: number, unit = ''): Target {
  return { text: `over ${limit}${unit}`, holds: (value) => value > limit };
}

export function inPercent({ count, of, share, low, high }: Rate): Measure {
  const shown = `${wholePercent(share)} (${count}/${of}; ${wholePercent(low)} to ${wholePercent(high)})`;
  return { value: (100 * count) / of, shown };
}

/** A band is `met` only on what has been played, which `done` sets beside what it asks for. */
export function judge({ name, target, samples, measure }: Band, resultsOf: Results) {
  const { value, shown } = measure(resultsOf);
  const trials = samples.flat();
  const [done, asked] = [resultsOf(trials).length, trials.length];
  return { name, value, measured: shown, target: target.text, met: target.holds(value), done, asked };
}
