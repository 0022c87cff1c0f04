import type { Scene } from '../../entities/index.ts';
import { type LordStanding, type RestAhead, restAhead, standingOf } from '../run/story/index.ts';
import { ask, type Seen } from '../sim.ts';

export { endingsSeen, type LordStanding, type RestAhead, withoutClosedRegions } from '../run/story/index.ts';

/** The rest that this act's boss can be given, and how near it is. */
export function restAheadOf(seen: Seen): RestAhead | null {
  return ask(seen, null, restAhead);
}

export function lordStandings(seen: Seen): LordStanding[] {
  return seen.content.lords.ids().map((lord) => standingOf(seen, lord));
}

export function sceneOf({ world }: Seen): Scene | null {
  return world.run?.story?.scene ?? null;
}
