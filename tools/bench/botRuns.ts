import { playRun } from '../../src/bots/index.ts';
import type { Content } from '../../src/content/index.ts';
import { loadContent } from '../data/index.ts';
import { type Bench, cpuMsOf } from './bench.ts';

/** A sweep plays hundreds of runs. In its first few the engine is still compiling, and moves are still being rehearsed. */
const RUNS = { warming: 4, counted: 8 };

function timeRuns(content: Content, name: keyof typeof RUNS): { playedMs: number; spentMs: number } {
  let playedMs = 0;
  const spentMs = cpuMsOf(() => {
    for (let run = 1; run <= RUNS[name]; run++)
      playedMs += playRun(content, { seed: `${name}-${run}`, bot: 'skilled' }).ms;
  });
  return { playedMs, spentMs };
}

/** Whole descents by the bot that thinks hardest, each on maps of its own. */
export const botRuns: Bench = {
  names: ['bot-runs'],
  measure() {
    const content = loadContent();
    const cold = timeRuns(content, 'warming');
    const { playedMs, spentMs } = timeRuns(content, 'counted');
    return [
      {
        name: 'bot-runs',
        measured: spentMs / 1000,
        baseline: playedMs / 1000,
        unit: 's',
        ratio: playedMs / spentMs,
        target: { atLeast: 700 },
        note: `${RUNS.counted} runs by skilled, after ${RUNS.warming} at ${Math.round(cold.playedMs / cold.spentMs)}`,
      },
    ];
  },
};
