import type { z } from 'zod';

/** Changes a world of the format before, in place. Its `run` and `place` may be null. */
export type MigrationStep = (world: unknown) => void;

/**
 * `reads` declares the little that the step needs of the old shape, since today's types will move on. `change` is
 * given the world itself and not Zod's copy, whose keys are in another order: the order of some is the order of play.
 */
export function migrationStep<Old>(reads: z.ZodType<unknown, Old>, change: (world: Old) => void): MigrationStep {
  return (world) => {
    reads.parse(world);
    change(world as Old);
  };
}
