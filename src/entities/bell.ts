import { z } from 'zod';
import { count, few, flag, total } from './values.ts';

/** The bell that the hero carries. */
export const bellSchema = z.object({
  /** From 0 to 1, which is full. */
  charge: z.number().min(0).max(1),
  /** The cards drawn since its pile was last shuffled, by id, with a `+` for an upgrade. The pile is the rest of the deck. */
  drawn: z.array(z.string()),
  /** The tiles that cards have added to the reach of its next ring. */
  widened: few.default(0),
  /** The Spirit that rings have cost in this room. */
  spiritSpent: total,
  /** From the end of its turn until the player steers or jumps. */
  isTimeStopped: flag,
  /** How long the first fight of a player's first run has lasted. It is null in any other, and after a ring. */
  lessonTicks: count.nullable(),
});
export type Bell = z.infer<typeof bellSchema>;

export function emptyBell(): Bell {
  return { charge: 0, drawn: [], widened: 0, spiritSpent: 0, isTimeStopped: false, lessonTicks: null };
}
