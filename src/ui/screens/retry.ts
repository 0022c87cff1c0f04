import { termsOf } from '../../app/terms.ts';
import type { Command, Run } from '../../entities/index.ts';
import { countsForProfile, type Seen } from '../../systems/queries/index.ts';

/** The same maps again: a daily run with its own hero, and any other with the one in play. It counts if this one did. */
export function retryOf({ content, world }: Seen, run: Run): Command {
  if (run.daily) return { type: 'startDaily', date: run.daily.date };
  return { type: 'startRun', ...termsOf(content, run), isShared: !countsForProfile(world) };
}
