import { z } from 'zod';
import { abilitiesSchema, GENDERS, SLOTS } from '../content/index.ts';
import { ATTRIBUTES } from '../rules/attributes.ts';
import { idIn, idWhere, upTo, withRule } from './contentRules.ts';
import { outfitSchema } from './outfit.ts';
import { parked } from './parked.ts';
import { count, few, flag, listOf, rng, total } from './values.ts';

/** Nothing more can be bought into a bag of so many entries. What is found always fits, and any bag can be read. */
export const MOST_BAG_ENTRIES = 10_000;

const attribute = z.enum(ATTRIBUTES);
const attributes = z.record(attribute, few);
const ability = abilitiesSchema.keyof();

const gearSchema = z.object({ item: idIn('items'), enchant: total });
export type Gear = z.infer<typeof gearSchema>;

/** One place in the bag. Gear never stacks, so its count is 1. */
const stackSchema = gearSchema.extend({ count: total.min(1) });
export type Stack = z.infer<typeof stackSchema>;

const heldDebuffSchema = withRule(z.object({ id: idIn('debuffs'), doses: few.min(1), ticks: count, length: count }), {
  fault: ({ debuffs }, { id, doses }) =>
    doses > debuffs.get(id).doses.length ? `"${id}" has no dose ${doses}` : undefined,
  standIn: ({ debuffs }, held) => ({ ...held, doses: debuffs.get(held.id).doses.length }),
});

/** What the hero does without being asked, unless it is switched off. */
export const habitSchema = z.enum([...ability.options, 'auto_eat']);
export type Habit = z.infer<typeof habitSchema>;

export type Hunger = 'fed' | 'hungry' | 'weak';

const lineageSchema = z.object({
  class: idWhere(
    ({ classes }, id) => classes.has(id) && classes.get(id).hero !== undefined,
    ({ readyMadeHero }) => readyMadeHero.class,
  ),
  gender: z.enum(GENDERS),
  race: idWhere(
    ({ races }, id) => races.has(id),
    ({ readyMadeHero }) => readyMadeHero.race,
  ),
});
export type Lineage = z.infer<typeof lineageSchema>;

export const heroSchema = lineageSchema.extend({
  id: count,
  /** Empty for the ready-made hero, who is named by the language table. */
  name: z.string().max(1000),
  attributes,
  level: few.min(1),
  xp: total,
  /** Without the share of the lantern and of gear. */
  maxHp: total.min(1),
  /** Rolls this hero's hit dice. */
  rng,
  spirit: total,
  mana: z.number().min(0),
  satiation: total,
  debuffs: listOf(heldDebuffSchema),
  equipment: z.partialRecord(z.enum(SLOTS), gearSchema),
  bag: z.array(stackSchema),
  /** What Rica still holds of this hero's sales, newest first. `price` is what she paid for each. */
  sold: listOf(stackSchema.extend({ price: total })).optional(),
  /** The item that a bow shoots. */
  ammo: idIn('items').nullable(),
  habits: z.record(habitSchema, flag),
  abilities: z.record(ability, z.object({ cooldownTicks: count, activeTicks: count })),
  /** Real time lived, which sets the beats of hunger and regeneration, and when in it the last blow fell. */
  ticks: count,
  foughtAtTick: count.nullable(),
  startingActive: idWhere(
    ({ actives }, id) => actives.has(id),
    ({ readyMadeHero }) => readyMadeHero.startingActive,
  ),
  outfit: outfitSchema.optional(),
  parked,
});
export type Hero = z.infer<typeof heroSchema>;

/** A hero being made, with each step from the dice to the final scores. */
export const draftSchema = lineageSchema.extend({
  dice: z.record(attribute, listOf(upTo(({ rules }) => rules.hero.creation.sides)).min(1)),
  rolled: attributes,
  adjusted: attributes,
  attributes,
});
export type Draft = z.infer<typeof draftSchema>;
