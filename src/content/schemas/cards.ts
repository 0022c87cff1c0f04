import { z } from 'zod';
import { boonSchema } from './boons.ts';
import { few, whole } from './common.ts';
import { cardTypeSchema } from './conditions.ts';
import { effectSchema, triggerSchema } from './effects.ts';

export const PLANS = ['block', 'burn', 'flurry', 'blow', 'echo', 'bell', 'familiar', 'die'] as const;
export const RARITIES = ['common', 'uncommon', 'rare'] as const;

/** What a card's echo is worked out from, in place of those fields of its duel face. */
const echoOverrideSchema = z
  .strictObject({ effects: z.array(effectSchema), triggers: z.array(triggerSchema), exhaust: z.boolean() })
  .partial();

export const faceSchema = z.strictObject({
  cost: whole,
  mana: whole.default(0),
  /** A Power is played once a duel, and its `triggers` last the rest of it. */
  type: cardTypeSchema,
  effects: z.array(effectSchema).default([]),
  triggers: z.array(triggerSchema).default([]),
  exhaust: z.boolean().default(false),
  retain: z.boolean().default(false),
  /** What it does if it is in the hand as the turn ends. */
  held: z.array(effectSchema).default([]),
  /** It stays in the echo when the next is set, if there is room. */
  lingers: z.boolean().default(false),
  /** It counts as a familiar, as the card of a bound monster always does. */
  familiar: z.boolean().default(false),
  /** How often in a turn it comes back to the hand when played. */
  returns: few.default(0),
  echo: echoOverrideSchema.optional(),
});

/** An upgrade lists only what it changes. */
export const cardSchema = faceSchema.extend({
  /** A technique: it is won or bought. */
  reward: z.boolean().default(false),
  rarity: z.enum(RARITIES).default('common'),
  /** The plans that it serves, the chief one first. */
  plans: z.array(z.enum(PLANS)).default([]),
  /** The effect `curse` gives one of these. */
  curse: z.boolean().default(false),
  upgrade: z
    .strictObject({
      cost: whole,
      mana: whole,
      effects: z.array(effectSchema),
      triggers: z.array(triggerSchema),
      exhaust: z.boolean(),
      retain: z.boolean(),
      held: z.array(effectSchema),
      lingers: z.boolean(),
      echo: echoOverrideSchema,
    })
    .partial()
    .optional(),
});

/** Each level gives its totals. */
export const passiveSchema = z.strictObject({ levels: z.array(boonSchema).min(1) });

export const potionSchema = z.strictObject({
  effects: z.array(effectSchema).min(1),
  /** What it does in their place when it is drunk in real time. */
  fight: z.array(effectSchema).min(1).optional(),
});

export type CardFace = z.infer<typeof faceSchema>;
export type Plan = (typeof PLANS)[number];
