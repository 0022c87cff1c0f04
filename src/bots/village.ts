/** What a player does at the shrine, the four trades and the waypost. Each answer is a command to send at home. */
import type { Command, OutfitPart } from '../entities/index.ts';
import { minBy } from '../rules/geometry.ts';
import { heroOf, isHome, outfitOf, type Seen } from '../systems/queries/index.ts';

const PARTS: readonly OutfitPart[] = ['familiar', 'potion', 'books', 'technique', 'active'];
/** It goes no farther into the Wilds than this for each of the hero's levels. */
const METRES_A_LEVEL = 55;

/**
 * The next choice to make or unmake; null once the outfit is as it wants. It tries each thing in turn, so `turn`,
 * such as the number of the run, must stay the same until then.
 */
export function nextOutfitChoice(seen: Seen, turn: number): Command | null {
  for (const part of PARTS) {
    const { choices, chosen, slots } = outfitOf(seen, part);
    const first = turn % Math.max(1, choices.length);
    const wanted = [...choices.slice(first), ...choices.slice(0, first)].slice(0, slots);
    const unwanted = chosen.find((id) => !wanted.includes(id));
    const id = unwanted ?? wanted.find((each) => !chosen.includes(each));
    if (id !== undefined) return { type: 'setOutfit', part, id, isTaken: unwanted === undefined };
  }
  return null;
}

/**
 * The nearest wanderer who still waits, if the hero is ready for that distance, and how to set out: from the last lit
 * milestone on the way, or by walking east until the trip begins. A pilot does the rest.
 */
export function nextRescue(seen: Seen): { person: string; start: Command } | null {
  const { content, world } = seen;
  const metresOf = (id: string): number => content.wanderers.get(id).metres;
  const people = content.wanderers.ids();
  const person = minBy(
    people.filter((id) => !isHome(world, id)),
    metresOf,
  );
  if (!person || metresOf(person) > heroOf(seen).level * METRES_A_LEVEL) return null;
  const from = minBy(
    people.filter((id) => metresOf(id) < metresOf(person)),
    (id) => -metresOf(id),
  );
  return { person, start: from ? { type: 'startTrip', person: from } : { type: 'move', direction: 1 } };
}
