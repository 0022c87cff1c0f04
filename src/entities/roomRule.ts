import { z } from 'zod';
import { idIn } from './contentRules.ts';
import { amount, count, few, flag, listOf, point } from './values.ts';

/** The rule of the sealed room, as its fight goes on. */
export const ruleInPlaySchema = z.object({
  id: idIn('roomRules'),
  outcome: z.enum(['open', 'kept', 'broken']),
  /** How many rose. */
  pack: few,
  /** Since they did. */
  ticks: count,
  /** How much has been held, or how much is left. */
  meter: z.number().min(0).max(1),
  /** Touches or events. */
  done: few,
  /** By its feet. One that runs is on its way from one spot to another. */
  mark: point.extend({ ticks: count, from: point, to: point }).nullable(),
  touched: listOf(point),
  /** The heights between which the surface rises. */
  water: z.object({ from: amount, to: amount }).nullable(),
});
export type RuleInPlay = z.infer<typeof ruleInPlaySchema>;

/** An act's secret, by its feet, and how long the hero has stood still at it. */
export const secretSchema = point.extend({ room: few, ticks: count, heard: flag, found: flag });
