import type { HallDef } from '../../content/index.ts';
import type { Room } from '../../entities/index.ts';
import { createRng, shuffled } from '../../rules/rng.ts';

/**
 * A ruin keeps a wall at each end, a court has none and a wing has half of one.
 * A cloister is all windows, and a vault nearly all wall.
 */
const LAYOUTS = ['ruin', 'court', 'wing', 'cloister', 'vault'] as const;
export type Layout = (typeof LAYOUTS)[number];

export interface Design {
  layout: Layout;
  wall: HallDef['walls'][number];
  light: HallDef['lights'][number];
  /** In the order that the room uses them. */
  pieces: string[];
}

/**
 * Each choice is dealt to the rooms in turn from a deck that the seed shuffles. The decks' sizes have no common
 * factor, so it takes sixty rooms for a design to come round again.
 */
export function designOf(plan: HallDef, { id, kind }: Pick<Room, 'id' | 'kind'>, seed: string): Design {
  const rng = createRng(seed, 'designs');
  const deal = <Card>(cards: readonly Card[], turn: number): Card => shuffled(rng, cards)[turn % cards.length] as Card;
  const layout = deal(LAYOUTS, id);
  const pieces = shuffled(rng, plan.pieces);
  const cut = id % pieces.length;
  return {
    // A descent begins and ends under the sky.
    layout: kind === 'start' || kind === 'boss' ? 'ruin' : layout,
    wall: deal(plan.walls, id),
    light: deal(plan.lights, id + Math.floor(id / plan.walls.length)),
    pieces: [...pieces.slice(cut), ...pieces.slice(0, cut)],
  };
}
