import { z } from 'zod';
import { count, total } from './values.ts';

// What a save keeps for the day when the game can play it again. The simulation never reads these.

const parkedSchema = z.object({
  /** From its owner to where it was. An entry of a list on the way goes by its `id`. */
  path: z.array(z.union([z.string().refine((key) => key !== '__proto__'), count])).min(1),
  value: z.unknown(),
  /** What has taken its place. Without one, it was taken out of its list or record. */
  standIn: z.unknown().optional(),
  /** The id that the content lacks, if that is why. */
  id: z.string().optional(),
});
export type Parked = z.infer<typeof parkedSchema>;

/** What has this field owns what the content lacks of its other fields, and gets it back with the content. */
export const parked = z.array(parkedSchema).optional();

/** A run that could not go on. */
export const setAsideSchema = z.object({
  /** The format of `world`. */
  version: z.int().min(1),
  /** The run, its place and its hero just as they were stored, as JSON. */
  world: z.string(),
  /** Whose run it is, by the id that the hero has now; null for a lent hero. */
  heroId: count.nullable(),
  /** The credits that it carried, which are in the bank. */
  banked: total,
  cause: z.string(),
});
export type SetAside = z.infer<typeof setAsideSchema>;
