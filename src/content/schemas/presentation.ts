import { z } from 'zod';
import { count, duration, nonNegative, share, table, whole } from './common.ts';

/**
 * The events that have a line on the screen. A line is never replaced by one of lower priority.
 * One that `waits` is said when the screen is free, instead of replacing another or being lost.
 */
export const messagesSchema = table(
  z.strictObject({ priority: count, ms: duration, waits: z.boolean().default(false) }),
);

const hurtSchema = z.strictObject({ flash: share, shakePx: nonNegative, freezeMs: whole, vibrateMs: whole });

/** How a blow on the hero is felt, for one to four quarters. None of it touches the simulation. */
export const feedbackSchema = z.strictObject({ hurt: z.array(hurtSchema).length(4) });

export interface Strings {
  [key: string]: string | Strings;
}

export const stringsSchema: z.ZodType<Strings> = z.record(
  z.string(),
  z.union([z.string(), z.lazy(() => stringsSchema)], 'expected text, or a table of texts'),
);
