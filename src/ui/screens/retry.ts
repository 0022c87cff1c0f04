import type { Command, Run } from '../../entities/index.ts';

/** The same maps again: a daily run with its own hero, and any other with the one in play. */
export function retryOf({ daily, seed, night, route }: Run): Command {
  return daily ? { type: 'startDaily', date: daily.date } : { type: 'startRun', seed, night, route };
}
