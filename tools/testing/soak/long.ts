import { expect } from 'vitest';
import { bySize } from '../size.ts';
import { STARTS, soak } from './index.ts';

const ROUNDS = bySize({ sample: 1, full: 3 });
const TICKS_A_ROUND = 1_700_000;
const MODES = 'title,village,wilds,act 1,act 2,act 3,offer,duel,reward,visit,awakening,dying,revive,result'.split(',');

/** Shares each round's ticks among all the starts. Two files call it, so that it runs on two cores. */
export function expectCleanSoak(seed: string): void {
  const ticksEach = Math.ceil(TICKS_A_ROUND / STARTS.length);
  const rounds = Array.from({ length: ROUNDS }, (_, round) => soak(STARTS, `${seed} ${round + 1}`, ticksEach));
  expect(rounds.flatMap(({ faults }) => faults)).toEqual([]);
  expect(MODES.filter((mode) => rounds.every(({ modes }) => !modes[mode]))).toEqual([]);
}
