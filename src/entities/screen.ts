import type { World } from './world.ts';

export type Screen = 'title' | 'play' | 'offer' | 'duel' | 'reward' | 'dying' | 'result';

/** What the world is waiting on. It is `play` exactly while the hero can be steered. */
export function screenOf({ run }: World): Screen {
  if (!run) return 'title';
  if (run.ending) return run.ending.phase;
  if (run.reward) return 'reward';
  if (run.duel) return 'duel';
  return run.offer ? 'offer' : 'play';
}
