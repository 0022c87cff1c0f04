/** How a run ended. A revival counts as a death. */
import { type Digest, hasBeaten } from '../runs/digest.ts';
import { describeSpread, meanOf, quantile, rateOf } from '../runs/statistics.ts';
import { type Band, inPercent, type Target } from './band.ts';
import type { RunTrial } from './trials.ts';

export function outlived({ falls }: Digest, act: number): boolean {
  return falls.every((fall) => fall.act > act);
}

export const beatAct1 = (digest: Digest): boolean => hasBeaten(digest, 1) && outlived(digest, 1);
/** Played to its end, with a revival or without: what lengths and builds are measured on. */
const finished = ({ result }: Digest): boolean => result.outcome === 'cleared';
export const cleared = (digest: Digest): boolean => finished(digest) && digest.falls.length === 0;
export const stalled = ({ result }: Digest): boolean => result.outcome === 'stalled';

export function shareOfRuns(
  name: string,
  target: Target,
  trials: RunTrial[],
  counts: (digest: Digest) => boolean,
): Band {
  return { name, target, samples: [trials], measure: (resultsOf) => inPercent(rateOf(resultsOf(trials), counts)) };
}

/** The median of a figure over the runs that were finished. */
export function ofFinishedRuns(
  name: string,
  target: Target,
  trials: RunTrial[],
  figure: (run: Digest) => number,
): Band {
  return {
    name: `a finished run, ${name}`,
    target,
    samples: [trials],
    measure(resultsOf) {
      const values = resultsOf(trials).filter(finished).map(figure);
      const shown = `${describeSpread(values)}; mean ${meanOf(values).toFixed(1)}; ${values.length} runs`;
      return { value: quantile(values, 0.5), shown };
    },
  };
}
