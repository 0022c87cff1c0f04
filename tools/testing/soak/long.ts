import { expect } from 'vitest';
import { STARTS, soak } from './index.ts';

const ROUNDS = 3;
const MODES = 'title,village,wilds,act 1,act 2,act 3,offer,duel,reward,visit,awakening,dying,revive,result'.split(',');

/** Shares at least so many ticks among all the starts. Two files call it, so that it runs on two cores. */
export function expectCleanSoak(seed: string, ticks: number): void {
  const ticksEach = Math.ceil(ticks / ROUNDS / STARTS.length);
  const rounds = Array.from({ length: ROUNDS }, (_, round) => soak(STARTS, `${seed} ${round + 1}`, ticksEach));
  expect(rounds.flatMap(({ faults }) => faults)).toEqual([]);
  expect(MODES.filter((mode) => rounds.every(({ modes }) => !modes[mode]))).toEqual([]);
}
