import { playRun } from '../../src/bots/index.ts';
import { loadContent } from '../data/index.ts';
import { type Bench, cpuMsOf } from './bench.ts';

const SEEDS = ['bench-1', 'bench-2', 'bench-3', 'bench-4'];

/** Whole descents by the bot that thinks hardest, from a cold start, so the compiler's time counts too. */
export const botRuns: Bench = {
  names: ['bot-runs'],
  measure() {
    const content = loadContent();
    let played = 0;
    const spent = cpuMsOf(() => {
      for (const seed of SEEDS) played += playRun(content, { seed, bot: 'skilled' }).ms;
    });
    return [
      {
        name: 'bot-runs',
        measured: spent / 1000,
        baseline: played / 1000,
        unit: 's',
        ratio: played / spent,
        target: { atLeast: 300 },
        note: `${SEEDS.length} runs by skilled`,
      },
    ];
  },
};
