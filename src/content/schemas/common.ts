import { z } from 'zod';
import { isDiceNotation } from '../../rules/dice.ts';
import { TICK_MS } from '../../rules/units.ts';

export const id = z.string().regex(/^[A-Za-z][\w-]*$/, 'expected an id of letters, digits, _ and -');
/** Of what is only added up: money, XP, health and times. */
export const total = z.int().min(0).max(1e9);
export const whole = z.int().min(0).max(10_000);
export const count = whole.min(1);
/** Of what is made or looped over one by one: hits, shots, cards and rooms. */
export const few = z.int().min(0).max(100);
export const several = few.min(1);
export const level = z.int().min(1).max(255);
export const positive = z.number().positive().max(10_000);
export const nonNegative = z.number().min(0).max(10_000);
export const share = z.number().min(0).max(1);
export const ms = total.multipleOf(TICK_MS, `expected a whole number of ${TICK_MS} ms ticks`);
export const duration = ms.min(TICK_MS);
export const dice = z.string().refine(isDiceNotation, 'expected dice such as 2d6');
export const dateSchema = z.iso.date();
export const size = z.strictObject({ w: positive, h: positive });

export const colour = z
  .string()
  .regex(/^#[0-9a-f]{6}$/i, 'expected a colour such as #ffd27a')
  .transform((hex) => Number.parseInt(hex.slice(1), 16));
export const art = z.string().regex(/^[\w-]+(\/[\w-]+)+$/, 'expected a drawing such as fx/talisman');

export const range = z
  .strictObject({ min: whole, max: whole })
  .refine(({ min, max }) => min <= max, 'min is greater than max');

/** Entries by id, in the order written. */
export function table<Entry extends z.ZodType>(entry: Entry): z.ZodRecord<typeof id, Entry> {
  return z.record(id, entry);
}

/** A switch that is off unless written. */
export const off = z.boolean().default(false);
