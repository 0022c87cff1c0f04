import { type Condition, countKey } from '../../../content/index.ts';
import type { Counts } from '../../../entities/index.ts';
import { amountIn, type Facts, holds } from '../../conditions.ts';
import { emit, type Seen, type Sim } from '../../sim.ts';
import { addCount } from './counting.ts';
import { profileFacts } from './facts.ts';

export interface DeedProgress {
  id: string;
  opens: string;
  isDone: boolean;
  /** Of its first condition. One that is no count goes from 0 to 1. */
  reached: number;
  goal: number;
}

function isAmong(counts: Counts | null, deed: string): boolean {
  return Boolean(counts?.[countKey('deedsDone', deed)]);
}

/** The deeds that are not yet done, and that these facts show. */
function deedsShownBy({ content, world }: Seen, facts: Facts): string[] {
  const { counts } = world.home.record;
  return content.deeds.ids().filter((id) => !isAmong(counts, id) && holds(content.deeds.get(id).when, facts));
}

export function doDeeds(sim: Sim): void {
  for (const deed of deedsShownBy(sim, profileFacts(sim))) {
    addCount(sim.world, 'deedsDone', 1, deed);
    emit(sim, 'deedDone', { deed });
  }
}

/** Silently marks as done the deeds that these counts, in place of the record's, would show. */
export function creditDeeds(seen: Seen, ever: Counts): void {
  for (const deed of deedsShownBy(seen, { ...profileFacts(seen), ever })) addCount(seen.world, 'deedsDone', 1, deed);
}

/** What the player's next run will lack. A guest has no deeds, and lacks nothing. */
export function lockedNow({ content, world: { home } }: Seen): string[] {
  if (home.guest) return [];
  return content.deeds.entries().flatMap(([id, { opens }]) => (isAmong(home.record.counts, id) ? [] : opens));
}

function measure(condition: Condition | undefined, facts: Facts): Pick<DeedProgress, 'reached' | 'goal'> {
  if (!condition || 'is' in condition || !condition.atLeast) return { reached: 0, goal: 1 };
  return { reached: Math.min(condition.atLeast, amountIn(facts, condition) ?? 0), goal: condition.atLeast };
}

export function deedsOf(seen: Seen): DeedProgress[] {
  const facts = profileFacts(seen);
  return seen.content.deeds.entries().map(([id, { when, opens }]) => {
    const isDone = isAmong(seen.world.home.record.counts, id);
    const { reached, goal } = measure(when[0], facts);
    // One that has met its first condition and not the others shows no progress.
    return { id, opens, isDone, reached: isDone ? goal : reached % goal, goal };
  });
}

function tenthsOf({ reached, goal }: DeedProgress): number {
  return Math.floor((10 * reached) / goal);
}

/** Those that are furthest along. Progress is compared in tenths, and ties go to those written first. */
export function nearestDeeds(seen: Seen, count: number): DeedProgress[] {
  const undone = deedsOf(seen).filter(({ isDone }) => !isDone);
  return undone.sort((a, b) => tenthsOf(b) - tenthsOf(a)).slice(0, count);
}

export function deedsDoneInRun(seen: Seen): DeedProgress[] {
  return deedsOf(seen).filter(({ id }) => isAmong(seen.world.home.record.run, id));
}
