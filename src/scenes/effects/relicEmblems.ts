/** A relic that does its work rises over the hero. */
import type { Motif } from '../../content/index.ts';
import type { Build } from '../../entities/index.ts';

const PLACES_PX = [0, 26, -26, 52, -52];
/** In a duel the hero's plate stands overhead. */
const AHEAD_PX = 96;

/** By its place among those held. */
export function emblemOffsetPx(index: number): number {
  return PLACES_PX[index % PLACES_PX.length] ?? 0;
}

/** In a duel. Nothing for a source that is no relic. */
export function emblemMotifs({ relics }: Build, source: string): Motif[] {
  const index = relics.indexOf(source);
  if (index < 0) return [];
  return [
    { motif: 'shown', art: `relics/${source}`, size: 0.7, abovePx: 24, byCaster: AHEAD_PX + emblemOffsetPx(index) },
  ];
}
