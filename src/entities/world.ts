import type { Slot } from '../content/index.ts';
import type { Attributes } from '../rules/attributes.ts';
import type { Place } from './place.ts';
import type { Run } from './run.ts';

export interface Gear {
  item: string;
  enchant: number;
}

export interface Hero {
  id: number;
  /** Empty for the ready-made hero, who is named by the language table. */
  name: string;
  class: string;
  gender: 'm' | 'f';
  race: string;
  attributes: Attributes;
  level: number;
  /** Without the lantern's share. */
  maxHp: number;
  spirit: number;
  equipment: Partial<Record<Slot, Gear>>;
  startingActive: string;
}

/** What outlasts every run. */
export interface Home {
  heroes: Hero[];
  heroId: number | null;
  bank: number;
}

/** The whole game as plain data: saved, loaded and stepped, it goes on as if it had never stopped. */
export interface World {
  tick: number;
  nextId: number;
  home: Home;
  run: Run | null;
  place: Place | null;
}

export function createWorld(): World {
  return { tick: 0, nextId: 1, home: { heroes: [], heroId: null, bank: 0 }, run: null, place: null };
}

export function newId(world: World): number {
  return world.nextId++;
}

export function currentHero({ home }: World): Hero | undefined {
  return home.heroes.find((hero) => hero.id === home.heroId);
}
