import { clamp } from './geometry.ts';
import { QUARTERS_PER_HEART } from './units.ts';

/** How many quarters, 0 to 4, each heart shows, from the first to the last. */
export function heartFills(quarters: number, maxQuarters: number): number[] {
  return Array.from({ length: Math.ceil(maxQuarters / QUARTERS_PER_HEART) }, (_, heart) =>
    clamp(quarters - heart * QUARTERS_PER_HEART, 0, QUARTERS_PER_HEART),
  );
}
