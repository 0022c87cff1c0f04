import type { Run } from '../../../entities/index.ts';
import { ticks } from '../../../rules/units.ts';

/** Moves every active's cooldown on by so much. Without an amount they are all ready at once. */
export function hastenActives({ build }: Run, ms = Number.POSITIVE_INFINITY): void {
  for (const held of build.actives) held.cooldownTicks = Math.max(0, held.cooldownTicks - ticks(ms));
}
