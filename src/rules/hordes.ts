import { clamp } from './geometry.ts';
import { type Range, type Rng, randomInt } from './rng.ts';

/** A roll in the pack's range, capped by what there is room for; 0 where that is below the hard minimum. */
export function rollPackSize(rng: Rng, pack: Range, roomFor: number): number {
  return roomFor < pack.min ? 0 : Math.min(roomFor, randomInt(rng, pack));
}

/** Where an area lies between the smallest (0) and the largest (1); a half if all are equal. */
export function areaShare(area: number, areas: readonly number[]): number {
  const smallest = Math.min(...areas);
  const spread = Math.max(...areas) - smallest;
  return spread === 0 ? 0.5 : (area - smallest) / spread;
}

export function boxCount(share: number, luck: number, { min, max }: Range): number {
  return clamp(Math.round(min + (max - min) * share) + luck, min, max);
}
