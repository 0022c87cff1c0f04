import { type HallDef, LAYOUTS, type Layout, type RoomLook } from '../../content/index.ts';
import type { Room } from '../../entities/index.ts';
import { createRng, shuffled } from '../../rules/rng.ts';

export interface Design {
  layout: Layout;
  wall: HallDef['walls'][number];
  light: HallDef['lights'][number];
  /** In the order that the room uses them. */
  pieces: string[];
  /** Where the first of them stands, if the room's own look says. */
  across: RoomLook['across'];
}

/**
 * Each choice is dealt to the rooms in turn from a deck that the seed shuffles. The decks' sizes have no common
 * factor, so it takes sixty rooms for a design to come round again.
 */
export function designOf(plan: HallDef, { id, kind }: Pick<Room, 'id' | 'kind'>, seed: string, own?: RoomLook): Design {
  const rng = createRng(seed, 'designs');
  const deal = <Card>(cards: readonly Card[], turn: number): Card => shuffled(rng, cards)[turn % cards.length] as Card;
  const layout = deal(LAYOUTS, id);
  const pieces = shuffled(rng, plan.pieces);
  const cut = id % pieces.length;
  return {
    // A descent begins and ends under the sky.
    layout: own?.layout ?? (kind === 'start' || kind === 'boss' ? 'ruin' : layout),
    wall: deal(plan.walls, id),
    light: deal(plan.lights, id + Math.floor(id / plan.walls.length)),
    pieces: [...new Set([...(own ? [own.art] : []), ...pieces.slice(cut), ...pieces.slice(0, cut)])],
    across: own?.across,
  };
}
