import { z } from 'zod';
import { count, duration, nonNegative, share, table, whole } from './common.ts';

/**
 * The events that have a line on the screen. A line is never replaced by one of lower priority.
 * One that `waits` is said when the screen is free, instead of replacing another or being lost.
 */
export const messagesSchema = table(
  z.strictObject({ priority: count, ms: duration, waits: z.boolean().default(false) }),
);

const jolt = { shakePx: nonNegative, freezeMs: whole };

/** How events are felt. None of it touches the simulation. */
export const feedbackSchema = z.strictObject({
  /** A blow on the hero, for one to four quarters. */
  hurt: z.array(z.strictObject({ ...jolt, flash: share, vibrateMs: whole })).length(4),
  /** A blow of the hero's weapon, or any blow in a duel: the last line whose damage it reaches. */
  dealt: z.array(z.strictObject({ ...jolt, damage: count })),
  /** By the event's type, or for a monster's blow by the attack's kind. */
  moments: table(z.strictObject({ ...jolt, afterMs: whole.default(0) })),
  /** For this long after a freeze only a longer one is felt, so that a horde does not stutter. */
  freezeRestMs: whole,
});

export interface Strings {
  [key: string]: string | Strings;
}

export const stringsSchema: z.ZodType<Strings> = z.record(
  z.string(),
  z.union([z.string(), z.lazy(() => stringsSchema)], 'expected text, or a table of texts'),
);
