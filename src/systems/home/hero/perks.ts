import {
  type ActiveLevel,
  type Boon,
  type Calling,
  type Content,
  type MovementRules,
  nth,
  PERKS,
  type Perk,
  type Relic,
} from '../../../content/index.ts';
import type { Build, Lineage } from '../../../entities/index.ts';
import { areSame } from '../../../rules/lists.ts';
import { cacheOf, emit, type Stage } from '../../sim.ts';

interface Bearer {
  readonly content: Content;
  readonly hero: Pick<Lineage, 'class'>;
}

export function callingOf({ content, hero }: Bearer): Calling {
  const calling = content.classes.get(hero.class).hero;
  if (!calling) throw new Error(`A hero cannot be a ${hero.class}`);
  return calling;
}

function partsOf(relic: Relic): Boon[] {
  return relic.price ? [relic, relic.price] : [relic];
}

type Held = Pick<Build, 'books' | 'gear' | 'passives' | 'relics' | 'vows'>;

const NOTHING_HELD: Required<Held> = { books: [], gear: [], passives: [], relics: [], vows: [] };

/** Each with its id. */
export type Boons = readonly (readonly [string, Boon])[];

/** The class's trait, the books, the gear that is awake, the passives at their levels, the relics and their prices, then the vows. */
export function boonsOf(bearer: Bearer, build: Held = NOTHING_HELD): Boons {
  const { gear, books, passives, relics } = bearer.content;
  return [
    [bearer.hero.class, callingOf(bearer).trait],
    ...(build.books ?? []).map((id): [string, Boon] => [id, books.get(id)]),
    ...build.gear.map((id): [string, Boon] => [id, gear.get(id)]),
    ...build.passives.map(({ id, level }): [string, Boon] => [id, nth(passives.get(id).levels, level)]),
    ...build.relics.flatMap((id) => partsOf(relics.get(id)).map((boon): [string, Boon] => [id, boon])),
    ...build.vows.map((id): [string, Boon] => [id, bearer.content.vows.get(id)]),
  ];
}

type Perks = Readonly<Record<Perk, number>>;

/** A hero's boons, and the perks that they add up to. */
export interface Loadout extends Held, Pick<Lineage, 'class'> {
  books: string[];
  boons: Boons;
  triggers: readonly { id: string; triggers: Boon['triggers'] }[];
  total: Perks;
  /** What the perks make of other numbers, filled in when first needed. Levels go by how they are written. */
  movement: MovementRules | null;
  levels: Map<ActiveLevel, ActiveLevel>;
}

function isCurrent(known: Loadout, { hero, world }: Stage): boolean {
  const { gear, books = NOTHING_HELD.books, passives, relics, vows } = world.run?.build ?? NOTHING_HELD;
  if (known.class !== hero.class || known.passives.length !== passives.length) return false;
  for (let index = 0; index < passives.length; index++) {
    const was = known.passives[index];
    if (was?.id !== passives[index]?.id || was?.level !== passives[index]?.level) return false;
  }
  return (
    areSame(known.relics, relics) &&
    areSame(known.gear, gear) &&
    areSame(known.vows, vows) &&
    areSame(known.books, books)
  );
}

function eachPerk(amountOf: (perk: Perk) => number): Perks {
  return Object.fromEntries(PERKS.map((perk) => [perk, amountOf(perk)])) as Perks;
}

function addUp(stage: Stage): Loadout {
  const build = stage.world.run?.build;
  const { gear, books = NOTHING_HELD.books, passives, relics, vows } = build ?? NOTHING_HELD;
  const boons = boonsOf(stage, build);
  const total = eachPerk((perk) => boons.reduce((sum, [, { perks }]) => sum + (perks[perk] ?? 0), 0));
  return {
    class: stage.hero.class,
    passives: passives.map((held) => ({ ...held })),
    relics: [...relics],
    gear: [...gear],
    vows: [...vows],
    books: [...books],
    boons,
    triggers: boons.map(([id, { triggers }]) => ({ id, triggers })),
    total,
    movement: null,
    levels: new Map(),
  };
}

function loadoutCache(): { loadout?: Loadout } {
  return {};
}

/** Compared with the build on each call, so that nothing which changes a build has to say so. */
export function loadoutOf(stage: Stage): Loadout {
  const cache = cacheOf(stage, loadoutCache);
  if (cache.loadout && isCurrent(cache.loadout, stage)) return cache.loadout;
  cache.loadout = addUp(stage);
  return cache.loadout;
}

export function perkOf(stage: Stage, perk: Perk): number {
  return loadoutOf(stage).total[perk];
}

/** Shows and sounds each boon that gives the perk, as if it were a trigger. Returns the first one's id. */
export function announcePerk(stage: Stage, perk: Perk): string | undefined {
  const givers = loadoutOf(stage).boons.flatMap(([id, { perks }]) => (perks[perk] ? id : []));
  for (const source of givers) emit(stage, 'triggerFired', { source });
  return givers[0];
}

/** What a perk that is a percentage multiplies by. */
export function boostOf(stage: Stage, perk: Perk & `${string}Percent`): number {
  return 1 + perkOf(stage, perk) / 100;
}
