import { expect, test } from 'vitest';
import { playRun } from '../../src/bots/index.ts';
import { shipped as content } from './shipped.ts';
import { bySize } from './size.ts';
import { sweepRun } from './sweepRuns.ts';

/** The sample has every bot with every length of run. */
const RUNS = bySize({ sample: 56, full: 200 });

/** One test for each run in half of the sweep, so that one that fails can be played again by its number. */
export function testSweep(half: 1 | 2): void {
  for (let number = ((half - 1) * RUNS) / 2 + 1; number <= (half * RUNS) / 2; number++) {
    const options = sweepRun(content, number);
    const { seed, bot, hero, night, acts } = options;
    test(`${seed}: ${bot} ${hero?.class} on Night ${night}, to act ${acts}, leaves no room sealed and never stalls`, () => {
      const sealed = new Set<number>();
      const { outcome } = playRun(content, {
        ...options,
        onEvent(event) {
          if (event.type === 'commandRefused') expect.fail(`${event.command} was refused: ${event.reason}`);
          if (event.type === 'roomSealed' || event.type === 'actStarted') expect([...sealed]).toEqual([]);
          if (event.type === 'roomSealed') sealed.add(event.room);
          const isDuelOver = event.type === 'duelWon' && event.kind !== 'bell';
          if (event.type === 'roomSecured' || isDuelOver) sealed.delete(event.room ?? -1);
        },
      });
      expect(outcome).not.toBe('stalled');
      if (outcome !== 'died') expect([...sealed]).toEqual([]);
    });
  }
}
