import { z } from 'zod';
import { migrationStep } from './step.ts';

const RELEASED_ACTS = ['old_crypt', 'orc_warrens', 'ogre_stronghold'];

/** A run knew its act by number. One past those that were released gets an id that no content has. */
export const actIds = migrationStep(
  z.looseObject({ run: z.looseObject({ act: z.union([z.int(), z.string()]) }).nullable() }),
  ({ run }) => {
    if (typeof run?.act === 'number') run.act = RELEASED_ACTS[run.act - 1] ?? `act ${run.act}`;
  },
);
