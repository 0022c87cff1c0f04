/** What the profile's record says of the story. */
import { countOf } from '../../home/record/index.ts';
import type { Seen } from '../../sim.ts';

export interface LordStanding {
  lord: string;
  meetings: number;
  state: 'unmet' | 'met' | 'known' | 'rested';
}

export function standingOf(seen: Seen, lord: string): LordStanding {
  const meetings = countOf(seen, 'bossesMet', lord);
  if (countOf(seen, 'lordsRested', lord) > 0) return { lord, meetings, state: 'rested' };
  if (meetings >= seen.content.rules.story.meetings) return { lord, meetings, state: 'known' };
  return { lord, meetings, state: meetings > 0 ? 'met' : 'unmet' };
}

export function lordsWho(seen: Seen, state: LordStanding['state']): string[] {
  return seen.content.lords.ids().filter((lord) => standingOf(seen, lord).state === state);
}

export function endingsSeen(seen: Seen): string[] {
  return seen.content.rules.story.endings.filter((ending) => countOf(seen, 'endings', ending) > 0);
}

export function hasHadOpening(seen: Seen): boolean {
  return countOf(seen, 'openings') > 0;
}
