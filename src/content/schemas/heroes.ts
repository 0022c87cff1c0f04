import { z } from 'zod';
import { ATTRIBUTES } from '../../rules/attributes.ts';
import { boonSchema } from './boons.ts';
import { count, duration, id, level, ms, nonNegative, positive, several, share, total, whole } from './common.ts';
import { itemKindSchema, SLOTS } from './items.ts';

export const GENDERS = ['m', 'f'] as const;
export type Gender = (typeof GENDERS)[number];

const attribute = z.enum(ATTRIBUTES);
const adjustment = z.record(attribute, z.int());
const equipment = z.partialRecord(z.enum(SLOTS), z.strictObject({ item: id, enchant: whole.default(0) }));
const bag = z.array(z.strictObject({ item: id, count: count.default(1), enchant: whole.default(0) }));

export const classSchema = z.strictObject({
  adjustment: z.union([adjustment, z.record(z.enum(GENDERS), adjustment)]),
  /** Only the classes that a player can choose have this; the rest are the village's people. */
  hero: z
    .strictObject({
      hitDie: several,
      manaGrowth: positive,
      equipment,
      bag: bag.default([]),
      startingActive: id,
      /** Its own, in its first deck. */
      cards: z.array(id).default([]),
      trait: boonSchema,
    })
    .optional(),
});

export const raceSchema = z.strictObject({
  hpBonus: whole,
  /** How much wider and taller than a human it is drawn. */
  scale: z.strictObject({ x: positive.max(2), y: positive.max(2) }).default({ x: 1, y: 1 }),
});

/** A hero described in full: the ready-made one, or one in a scenario. */
export const heroSpecSchema = z.strictObject({
  /** Empty for a hero who goes by the language table's name for the ready-made hero. */
  name: z.string().max(1000),
  class: id,
  gender: z.enum(GENDERS),
  race: id,
  attributes: z.record(attribute, z.int().min(3).max(18)),
  level: level,
  /** Without it, the least XP of that level. */
  xp: total.optional(),
  maxHp: total.min(1),
  equipment,
  bag: bag.optional(),
  satiation: whole.optional(),
  startingActive: id,
});

export const debuffSchema = z.strictObject({
  durationMs: duration,
  blocksRegeneration: z.boolean().default(false),
  spiritPerSecond: whole.default(0),
  /** What one dose does, then two, and so on: to the weapon's hit bonus, and to the damage of actives. */
  doses: z
    .array(z.strictObject({ hit: z.int(), activePower: nonNegative }))
    .min(1)
    .max(100)
    .default([{ hit: 0, activePower: 0 }]),
});

const ability = {
  weapons: z.array(itemKindSchema).min(1),
  offHand: itemKindSchema.optional(),
  cooldownMs: duration,
  durationMs: ms.default(0),
  mana: whole.default(0),
};

export const abilitiesSchema = z.strictObject({
  double_slash: z.strictObject({ ...ability, strikesMs: z.array(duration).min(1) }),
  guardian_ward: z.strictObject({ ...ability, guardShare: share }),
});

export type Ability = keyof z.infer<typeof abilitiesSchema>;
export type ClassDef = z.infer<typeof classSchema>;
export type Calling = NonNullable<ClassDef['hero']>;
export type HeroSpec = z.infer<typeof heroSpecSchema>;
