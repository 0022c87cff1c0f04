import { z } from 'zod';
import { packNameSchema } from '../content/index.ts';
import { createRng } from '../rules/rng.ts';
import { assistsSchema, NO_ASSISTS } from './assists.ts';
import { idIn, night, thingId } from './contentRules.ts';
import { draftSchema, type Hero, heroSchema } from './hero.ts';
import { parked, setAsideSchema } from './parked.ts';
import { placeSchema } from './place.ts';
import { emptyRecord, recordSchema } from './record.ts';
import { damageTallySchema, runSchema } from './run.ts';
import { count, flag, rng, total } from './values.ts';

/** What outlasts every run. */
const homeSchema = z.object({
  /** A guest has no village: a run's end leads to the title. */
  guest: flag,
  rng: z.object({ heroes: rng, smith: rng, meals: rng, wilds: rng }),
  heroes: z.array(heroSchema),
  heroId: count.nullable(),
  draft: draftSchema.nullable(),
  assists: assistsSchema,
  bank: total,
  /** Whether a descent has been begun, other than a daily run. The first is arranged to teach. */
  hasDescended: flag.default(true),
  /** The highest Night that may be chosen. */
  nightsOpen: night,
  /** The Night that was last set out on, which Again repeats. */
  lastNight: night,
  lastVows: z.array(idIn('vows')).default([]),
  /** The kinds of monster that any hero has met, in that order. */
  met: z.array(idIn('monsters')),
  /** The kinds of monster that any hero has bound, in that order. */
  bound: z.array(idIn('monsters')).default([]),
  /** Who has been brought home from the Wilds, in that order. */
  rescued: z.array(idIn('wanderers')).optional(),
  /** The cards, awakenings, relics and potions that any hero has held. */
  found: z.array(thingId),
  /** Of the last run that ended. */
  lastDamage: damageTallySchema,
  record: recordSchema.default(emptyRecord),
  /** The packs that change play: those that are on, and earlier ones while anything is parked or set aside. */
  packs: z.array(packNameSchema).optional(),
  parked,
  setAside: z.array(setAsideSchema).optional(),
  /** The profiles that have been restored into this one, by `profileIdOf`, so that none is restored twice. */
  merged: z.array(count).optional(),
});

/** The whole game as plain data: saved, loaded and stepped, it goes on as if it had never stopped. */
export const worldSchema = z.object({
  tick: count,
  nextId: count,
  home: homeSchema,
  run: runSchema.nullable(),
  place: placeSchema.nullable(),
});
export type World = z.infer<typeof worldSchema>;

/** The seed is for all that is rolled outside a run. */
export function createWorld({ seed = '', guest = true } = {}): World {
  const rng = {
    heroes: createRng(seed, 'heroes'),
    smith: createRng(seed, 'smith'),
    meals: createRng(seed, 'meals'),
    wilds: createRng(seed, 'wilds'),
  };
  const home = {
    guest,
    rng,
    heroes: [],
    heroId: null,
    draft: null,
    assists: { ...NO_ASSISTS },
    bank: 0,
    hasDescended: false,
    nightsOpen: 1,
    lastNight: 1,
    lastVows: [],
    met: [],
    bound: [],
    found: [],
    lastDamage: {},
    record: emptyRecord(),
  };
  return { tick: 0, nextId: 1, home, run: null, place: null };
}

export function newId(world: World): number {
  return world.nextId++;
}

export function currentHero({ home }: World): Hero | undefined {
  return home.heroes.find((hero) => hero.id === home.heroId);
}

/** A guest has every Night. */
export function isNightOpen({ guest, nightsOpen }: World['home'], night: number): boolean {
  return guest || night <= nightsOpen;
}

export function noteFound({ home }: World, id: string): void {
  if (!home.found.includes(id)) home.found.push(id);
}
