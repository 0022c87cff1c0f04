import type { Command, Run, World } from '../../entities/index.ts';
import { countsForProfile } from '../../systems/queries/index.ts';

/** The same maps again: a daily run with its own hero, and any other with the one in play. */
export function retryOf(world: World, { daily, seed, night, route }: Run): Command {
  return daily
    ? { type: 'startDaily', date: daily.date }
    : { type: 'startRun', seed, night, route, isShared: !countsForProfile(world) };
}
