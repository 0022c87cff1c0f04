import { createRng, type Rng } from '../rules/rng.ts';
import { type Assists, NO_ASSISTS } from './assists.ts';
import type { Draft, Hero } from './hero.ts';
import type { Place } from './place.ts';
import type { DamageTally, Run } from './run.ts';

/** What outlasts every run. */
export interface Home {
  /** A guest has no village: a run's end leads to the title. */
  guest: boolean;
  rng: Record<'heroes' | 'smith' | 'meals' | 'wilds', Rng>;
  heroes: Hero[];
  heroId: number | null;
  draft: Draft | null;
  assists: Assists;
  bank: number;
  /** The highest Night that may be chosen. */
  nightsOpen: number;
  /** The Night that was last set out on, which Again repeats. */
  lastNight: number;
  /** The kinds of monster that any hero has met, in that order. */
  met: string[];
  /** The cards, awakenings, relics and potions that any hero has held. */
  found: string[];
  /** Of the last run that ended. */
  lastDamage: DamageTally;
}

/** The whole game as plain data: saved, loaded and stepped, it goes on as if it had never stopped. */
export interface World {
  tick: number;
  nextId: number;
  home: Home;
  run: Run | null;
  place: Place | null;
}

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
    nightsOpen: 1,
    lastNight: 1,
    met: [],
    found: [],
    lastDamage: {},
  };
  return { tick: 0, nextId: 1, home, run: null, place: null };
}

export function newId(world: World): number {
  return world.nextId++;
}

export function currentHero({ home }: World): Hero | undefined {
  return home.heroes.find((hero) => hero.id === home.heroId);
}

export function noteFound({ home }: World, id: string): void {
  if (!home.found.includes(id)) home.found.push(id);
}
