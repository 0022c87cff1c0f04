/** A trait, a piece of gear or a relic that does its work rises over the hero. */
import { type Motif, pictureOf } from '../../content/index.ts';
import { emblemsOf, type Seen } from '../../systems/queries/index.ts';

const PLACES_PX = [0, 26, -26, 52, -52];
/** In a duel the hero's plate stands overhead. */
const AHEAD_PX = 96;

/** By its place among those held. */
export function emblemOffsetPx(index: number): number {
  return PLACES_PX[index % PLACES_PX.length] ?? 0;
}

/** In a duel. Nothing for a source that has no emblem. */
export function emblemMotifs(seen: Seen, source: string): Motif[] {
  const index = emblemsOf(seen).indexOf(source);
  if (index < 0) return [];
  return [
    {
      motif: 'shown',
      art: pictureOf(seen.content, source),
      size: 0.7,
      abovePx: 24,
      byCaster: AHEAD_PX + emblemOffsetPx(index),
    },
  ];
}
