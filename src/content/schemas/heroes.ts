import { z } from 'zod';
import { ATTRIBUTES } from '../../rules/attributes.ts';
import { count, dice, id, whole } from './common.ts';

export const SLOTS = ['mainHand', 'offHand', 'head', 'chest', 'hands', 'legs', 'boots', 'back', 'ring'] as const;
export type Slot = (typeof SLOTS)[number];

/** A row of the item sheet. */
export const itemRowSchema = z.strictObject({
  id,
  slot: z.enum(SLOTS),
  damageRoll: dice.optional(),
  guard: whole.default(0),
});

/** A hero described in full: the ready-made one, or one in a scenario. */
export const heroSpecSchema = z.strictObject({
  /** Empty for a hero who goes by the language table's name for the ready-made hero. */
  name: z.string(),
  class: id,
  gender: z.enum(['m', 'f']),
  race: id,
  attributes: z.record(z.enum(ATTRIBUTES), z.int().min(3).max(18)),
  level: count,
  maxHp: count,
  equipment: z.partialRecord(z.enum(SLOTS), z.strictObject({ item: id, enchant: whole.default(0) })),
  startingActive: id,
});

export type ItemDef = z.infer<typeof itemRowSchema>;
export type HeroSpec = z.infer<typeof heroSpecSchema>;
