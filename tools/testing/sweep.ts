import { expect, test } from 'vitest';
import { digestRun } from '../runs/digest.ts';
import { shipped as content } from './shipped.ts';
import { bySize } from './size.ts';
import { sweepRun } from './sweepRuns.ts';

/** The sample has every bot with every length of run. */
const RUNS = bySize({ sample: 56, full: 304 });

/** One test for each run in half of the sweep, so that one that fails can be played again by its number. */
export function testSweep(half: 1 | 2): void {
  for (let number = ((half - 1) * RUNS) / 2 + 1; number <= (half * RUNS) / 2; number++) {
    const options = sweepRun(content, number);
    const { seed, bot, hero, night, acts, route } = options;
    test(`${seed}: ${bot} ${hero?.class} on Night ${night}, through ${route?.slice(0, acts).join(', ')}, leaves no room sealed and never stalls`, () => {
      const { result, isShutIn } = digestRun(content, {
        ...options,
        onEvent(event) {
          if (event.type === 'commandRefused') expect.fail(`${event.command} was refused: ${event.reason}`);
        },
      });
      expect(result.outcome).not.toBe('stalled');
      expect(isShutIn).toBe(false);
    });
  }
}
