import { z } from 'zod';
import { abilitiesSchema, type Content, GENDERS, SLOTS } from '../../../content/index.ts';
import { ATTRIBUTES } from '../../../rules/attributes.ts';
import { assists, count, damageTally, few, flag, idIn, listOf, rng } from './values.ts';

const attribute = z.enum(ATTRIBUTES);
const attributes = z.record(attribute, few);
const ability = abilitiesSchema.keyof();

function lineageFor({ classes, races }: Content) {
  const playable = idIn({ has: (id) => classes.has(id) && classes.get(id).hero !== undefined });
  return z.object({ class: playable, gender: z.enum(GENDERS), race: idIn(races) });
}

function heroFor(content: Content) {
  const { items, debuffs, actives } = content;
  const gear = z.object({ item: idIn(items), enchant: few });
  const debuff = z
    .object({ id: idIn(debuffs), doses: few.min(1), ticks: count, length: count })
    .refine(({ id, doses }) => !debuffs.has(id) || doses <= debuffs.get(id).doses.length, 'these are too many doses');
  return lineageFor(content).extend({
    id: count,
    name: z.string().max(1000),
    attributes,
    level: few.min(1),
    xp: count,
    maxHp: count.min(1),
    rng,
    spirit: count,
    mana: z.number().min(0).max(1e6),
    satiation: count,
    debuffs: listOf(debuff),
    equipment: z.partialRecord(z.enum(SLOTS), gear),
    bag: listOf(gear.extend({ count: count.min(1) })),
    ammo: idIn(items).nullable(),
    habits: z.record(z.enum([...ability.options, 'auto_eat']), flag),
    abilities: z.record(ability, z.object({ cooldownTicks: count, activeTicks: count })),
    ticks: count,
    foughtAtTick: count.nullable(),
    startingActive: idIn(actives),
  });
}

export function nightIn({ nights }: Content) {
  return z.int().min(1).max(nights.length);
}

/** Any card, awakening, relic or potion. */
export function thingIn({ cards, actives, awakenings, passives, relics, potions }: Content) {
  return idIn(cards, actives, awakenings, passives, relics, potions);
}

export function homeFor(content: Content) {
  const dice = z.record(attribute, listOf(few.min(1).max(content.rules.hero.creation.sides)).min(1));
  return z.object({
    guest: flag,
    rng: z.object({ heroes: rng, smith: rng, meals: rng, wilds: rng }),
    heroes: listOf(heroFor(content)),
    heroId: count.nullable(),
    draft: lineageFor(content).extend({ dice, rolled: attributes, adjusted: attributes, attributes }).nullable(),
    assists,
    bank: count,
    nightsOpen: nightIn(content),
    lastNight: nightIn(content),
    met: listOf(idIn(content.monsters)),
    found: listOf(thingIn(content)),
    lastDamage: damageTally,
  });
}
