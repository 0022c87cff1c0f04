import { z } from 'zod';
import { boonSchema } from './boons.ts';
import { PLANS, RARITIES } from './cards.ts';
import { count, positive, whole } from './common.ts';

export const relicSchema = boonSchema.extend({
  /** A `boss` relic is only ever chosen after a boss. */
  rarity: z.enum([...RARITIES, 'boss']).default('common'),
  /** The plans that it feeds. */
  plans: z.array(z.enum(PLANS)).default([]),
  /** It works as the rest does, and is shown apart. */
  price: boonSchema.optional(),
});

export const relicRulesSchema = z.strictObject({
  /** `extraGold` is on top of the pedlar's price for a relic. */
  rarities: z.record(z.enum(RARITIES), z.strictObject({ weight: positive, extraGold: whole })),
  bossChoices: count.max(3),
});

export type Relic = z.infer<typeof relicSchema>;
