import type { Duel } from './duel.ts';
import type { World } from './world.ts';

export type Screen =
  | 'title'
  | 'play'
  | 'offer'
  | 'duel'
  | 'reward'
  | 'relic'
  | 'visit'
  | 'awakening'
  | 'story'
  | 'dying'
  | 'revive'
  | 'result';

/** What the world is waiting on. It is `play` exactly while the hero can be steered, in the village too. */
export function screenOf({ run, place }: World): Screen {
  if (!run) return place ? 'play' : 'title';
  if (run.ending) return run.ending.phase;
  if (run.story?.scene) return 'story';
  if (run.reward) return 'reward';
  if (run.relicOffer.length > 0) return 'relic';
  if (run.duel) return 'duel';
  if (run.awakenings.length > 0) return 'awakening';
  if (run.visit) return 'visit';
  return run.offer ? 'offer' : 'play';
}

/** The bell's turn, if one is on. */
export function bellDuelOf({ run }: World): Duel | null {
  return run?.duel?.kind === 'bell' ? run.duel : null;
}
