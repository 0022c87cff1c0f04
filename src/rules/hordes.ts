import { clamp, lengthOf, type Point } from './geometry.ts';
import { pickWeighted, type Range, type Rng, randomInt } from './rng.ts';

/** A roll in the pack's range, capped by what there is room for; 0 where that is below the hard minimum. */
export function rollPackSize(rng: Rng, pack: Range, roomFor: number): number {
  return roomFor < pack.min ? 0 : Math.min(roomFor, randomInt(rng, pack));
}

/** One kind of monster, by its weight in the mix. */
export function pickKind(rng: Rng, mix: Readonly<Record<string, number>>): string {
  return pickWeighted(rng, Object.entries(mix), ([, weight]) => weight)[0];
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

/** Each place is the best of so many, which spreads a pack and still leaves it to chance. */
const PLACES_WEIGHED = 6;
/** A step up or down counts as so many along, so that an empty ledge is taken before more of the floor. */
const HEIGHT_COUNTS = 3;

/** So many of these shuffled places, well apart. */
export function scattered<Place extends Point>(places: readonly Place[], count: number): Place[] {
  const [left, taken]: [Place[], Place[]] = [[...places], []];
  const roomAt = ({ x, y }: Point): number =>
    Math.min(...taken.map((other) => lengthOf(x - other.x, (y - other.y) * HEIGHT_COUNTS)));
  while (taken.length < count && left.length > 0) {
    const weighed = left.splice(0, PLACES_WEIGHED).sort((a, b) => (taken.length > 0 ? roomAt(b) - roomAt(a) : 0));
    taken.push(...weighed.splice(0, 1));
    left.push(...weighed);
  }
  return taken;
}
