import { z } from 'zod';
import { ATTRIBUTES } from '../../rules/attributes.ts';
import { count, few, id, total } from './common.ts';
import { conditionsOn } from './conditions.ts';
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

const when = conditionsOn(['act', 'night', 'region', 'chose']).default([]);

/** It is shown only `when` its conditions hold, and may have a price in the `credits` that the hero carries. */
const choiceSchema = optionSchema.extend({ when, credits: total.default(0) });

/** Of those whose conditions hold as an act begins, one is drawn by `weight`. */
export const eventSchema = z.strictObject({ when, weight: count.default(1), choices: z.array(choiceSchema).min(1) });

const shelf = z.strictObject({ count: few, gold: total });

export const visitRulesSchema = z.strictObject({
  shop: z.strictObject({ technique: shelf, relic: shelf, potion: shelf, services: z.array(optionSchema) }),
  rest: z.array(optionSchema).min(1),
  /** What a treasure room's chest holds beyond any other. */
  treasure: effects,
});

export type EventChoice = z.infer<typeof choiceSchema>;
export type Option = z.infer<typeof optionSchema>;
