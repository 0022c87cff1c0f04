import type { GameEvent } from '../../../entities/index.ts';
import type { Sim } from '../../sim.ts';
import { addCount, countsForProfile } from './counting.ts';
import { doDeeds } from './deeds.ts';
import { feedsOf } from './feeds.ts';
import { feedsOfEnding, noteLastRun } from './lastRun.ts';

/** Hears every event, with a run on or not, before any feature answers it. */
export function keepRecord(sim: Sim, event: GameEvent): void {
  const { world } = sim;
  if (!countsForProfile(world)) return;
  // A step into the Wilds and back has closed by now, and is no run.
  const ended = event.type === 'runEnded' && world.run ? ([sim, world.run, event] as const) : null;
  const feeds = ended ? feedsOfEnding(...ended) : feedsOf(sim, event);
  if (!feeds?.length) return;
  for (const [counter, amount = 1, of] of feeds) addCount(world, counter, Number(amount), of);
  if (ended) noteLastRun(...ended);
  doDeeds(sim);
}
