import { z } from 'zod';
import { ATTRIBUTES } from '../../rules/attributes.ts';
import { count, few, id, total } from './common.ts';
import { effectSchema } from './effects.ts';

const effects = z.array(effectSchema);

/** One thing to choose at a stall, a campfire or an event. */
const optionSchema = z.strictObject({
  id,
  /** Its price. */
  gold: total.default(0),
  effects: effects.default([]),
  /** An exploding d20 plus the attribute's modifier, which passes if it is more than `above`. */
  roll: z.strictObject({ attribute: z.enum(ATTRIBUTES), above: count, pass: effects, fail: effects }).optional(),
});

export const eventSchema = z.strictObject({ choices: z.array(optionSchema).min(1) });

const shelf = z.strictObject({ count: few, gold: total });

export const visitRulesSchema = z.strictObject({
  shop: z.strictObject({ technique: shelf, relic: shelf, potion: shelf, services: z.array(optionSchema) }),
  rest: z.array(optionSchema).min(1),
  /** What a treasure room's chest holds beyond any other. */
  treasure: effects,
});

export type Option = z.infer<typeof optionSchema>;
