import type { CareerRun } from '../../src/bots/index.ts';
import { atLeast, atMost, type Band, over, type Results, type Target } from './band.ts';
import type { Sets } from './sets.ts';

const EARLY_RUNS = 20;
const UNREPEATED_RUNS = 10;
const ENDING_AFTER = { least: 15, most: 30 };

type Career = readonly CareerRun[];

function earlyRunsWith(list: 'firstSeen' | 'deeds'): (career: Career) => number {
  return (career) => career.slice(0, EARLY_RUNS).filter((run) => run[list].length > 0).length;
}

function repeatsIn(career: Career): number {
  const lines = career.slice(0, UNREPEATED_RUNS).flatMap((run) => run.lines);
  return lines.length - new Set(lines).size;
}

/** 0 where there is none. */
function firstEndingOf(career: Career): number {
  return career.find(({ ending }) => ending !== null)?.run ?? 0;
}

function percentInTime(endings: readonly number[]): number {
  return (100 * endings.filter((run) => run >= ENDING_AFTER.least && run <= ENDING_AFTER.most).length) / endings.length;
}

function stallsIn(career: Career): number {
  return career.flatMap(({ outcome, trip }) => [outcome, trip]).filter((end) => end === 'stalled').length;
}

export function careers(sets: Sets): Band[] {
  const trials = sets.careers();
  function band(name: string, target: Target, figureOf: (career: Career) => number, pool: (all: number[]) => number) {
    const measure = (resultsOf: Results) => {
      const figures = resultsOf(trials).map(figureOf);
      return { value: figures.length > 0 ? pool(figures) : Number.NaN, shown: figures.join(', ') };
    };
    return { name: `career, ${name}`, target, samples: [trials], measure };
  }
  const least = (all: number[]): number => Math.min(...all);
  const most = (all: number[]): number => Math.max(...all);
  const inTime = { ...over(50), text: `${ENDING_AFTER.least} to ${ENDING_AFTER.most} in most` };
  return [
    band(`of the first ${EARLY_RUNS} runs, with something new`, atLeast(EARLY_RUNS), earlyRunsWith('firstSeen'), least),
    band(`of the first ${EARLY_RUNS} runs, with a deed`, atLeast(15), earlyRunsWith('deeds'), least),
    band(`lines heard again in the first ${UNREPEATED_RUNS} runs`, atMost(0), repeatsIn, most),
    band('run of the first ending', inTime, firstEndingOf, percentInTime),
    band('runs and trips that stall', atMost(0), stallsIn, most),
  ];
}
