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

/** A player's first descent, until its first boss falls. It shows only what is needed to get that far. */
export function isOpeningAct({ world: { run } }: Seen): boolean {
  return run?.story?.hasOpening === true && run.bossesBeaten === 0;
}

/** The player has yet to meet any boss. A run that counts for no profile cannot tell, and takes it that they have. */
export function isBeginner(seen: Seen): boolean {
  return Boolean(seen.world.run?.story) && lordStandings(seen).every(({ meetings }) => meetings === 0);
}
