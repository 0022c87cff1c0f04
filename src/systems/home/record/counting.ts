import { type Counter, combineCounts, countKey } from '../../../content/index.ts';
import type { Counts, World } from '../../../entities/index.ts';
import type { Seen } from '../../sim.ts';

/**
 * Whether what happens now does deeds and moves the story. It does at home and in the player's own runs; not for a guest,
 * nor in the daily run, a typed seed, a link or a replay.
 */
export function countsForProfile({ home, run }: World): boolean {
  return !home.guest && (!run || (!run.daily && home.record.run !== null));
}

/** As a run begins. */
export function beginRecord({ home }: World, isOwn: boolean): void {
  home.record.run = isOwn && !home.guest ? {} : null;
}

export function countInto(counts: Counts, counter: Counter, amount: number, of?: string | null): void {
  if (amount <= 0) return;
  for (const key of new Set([counter, countKey(counter, of)])) {
    counts[key] = combineCounts(key, counts[key] ?? 0, Math.floor(amount));
  }
}

/** For the profile, and for the run if one is on. */
export function addCount({ home: { record }, run }: World, counter: Counter, amount: number, of?: string | null): void {
  countInto(record.counts, counter, amount, of);
  if (run && record.run) countInto(record.run, counter, amount, of);
}

export function countOf({ world }: Seen, counter: Counter, of?: string): number {
  return world.home.record.counts[countKey(counter, of)] ?? 0;
}
