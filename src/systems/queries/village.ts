/** The questions about the village's people, those still in the Wilds, and what a hero sets out with. */
import type { OutfitPart } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { bookSlotsOf, choicesFor, chosenFor } from '../home/village/index.ts';
import { oddsOn } from '../realtime/monsters/index.ts';
import { isWaiting, type Rescue, rescueOf } from '../run/encounters/index.ts';
import { ask, type Seen } from '../sim.ts';
import { heroOf } from './home.ts';

export { isHome, isOpen, keeperOf, villagers } from '../home/village/index.ts';
export type { Rescue } from '../run/encounters/index.ts';

type Person = Point & { id: string };

/** The wanderers about the hero in the Wilds. Those who follow are given the hero's own place. */
export function wanderers(seen: Seen): (Person & { isFollowing: boolean })[] {
  const { place, run } = seen.world;
  if (!place) return [];
  const { x, y } = place.avatar.body;
  const followers = run?.ending?.phase === 'result' ? [] : (run?.followers ?? []);
  return [
    ...place.fixtures.flatMap(({ kind, person, x, y }) =>
      kind === 'camp' && person && isWaiting(seen, person) ? { id: person, x, y, isFollowing: false } : [],
    ),
    ...followers.map((id) => ({ id, x, y, isFollowing: true })),
  ];
}

export function rescueInHand(seen: Seen): Rescue | null {
  return ask(seen, null, rescueOf);
}

/** What the hero may choose for one part of the outfit, what is chosen, and how many may be. */
export function outfitOf(seen: Seen, part: OutfitPart): { choices: string[]; chosen: string[]; slots: number } {
  const hero = heroOf(seen);
  return {
    choices: choicesFor(seen, hero, part),
    chosen: chosenFor(seen.content, hero, part),
    slots: part === 'books' ? bookSlotsOf(seen.content, hero) : 1,
  };
}

export function nightOdds(seen: Seen, night: number, moreGuard = 0) {
  return oddsOn(seen.content, heroOf(seen), night, moreGuard);
}
