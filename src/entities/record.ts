import { z } from 'zod';
import { outcomeSchema, runKindSchema } from '../content/index.ts';
import { emptyTalk, talkSchema } from './talk.ts';
import { count, total } from './values.ts';

// Its ids are plain words that are only compared, so content that goes and comes back takes nothing from it.

/** By `countKey`. */
export const countsSchema = z.record(z.string(), total);
export type Counts = z.infer<typeof countsSchema>;

const lastRunSchema = z.object({
  kind: runKindSchema,
  outcome: outcomeSchema,
  /** A monster, a debuff, or a cause such as `spikes` or `gaveUp`. */
  killer: z.string().nullable(),
  night: count,
  /** Where it ended. In the Wilds the act is 0. */
  act: count,
  region: z.string().nullable(),
  /** The last that it met. */
  boss: z.string().nullable(),
  counts: countsSchema,
});

/** What the player has done. No replay holds it, so nothing that changes a run's play may be read from it once the run is on. */
export const recordSchema = z.object({
  counts: countsSchema,
  /** Of the run that is on; null if that does not count for the profile. */
  run: countsSchema.nullable(),
  /** The last that counted. */
  last: lastRunSchema.nullable(),
  /** Descents that ended in death since one did not. */
  lossesInARow: count,
  talk: talkSchema.default(emptyTalk),
});
export type ProfileRecord = z.infer<typeof recordSchema>;

export function emptyRecord(): ProfileRecord {
  return { counts: {}, run: null, last: null, lossesInARow: 0, talk: emptyTalk() };
}
