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
import { cacheOf, type Stage } from '../../sim.ts';

interface Bearer {
  readonly content: Content;
  readonly hero: Pick<Lineage, 'class'>;
}

export function callingOf({ content, hero }: Bearer): Calling {
  const calling = content.classes.get(hero.class).hero;
  if (!calling) throw new Error(`A hero cannot be a ${hero.class}`);
  return calling;
}

/** How much of a perk the hero's trait gives; 0 for none. */
export function traitOf(bearer: Bearer, perk: Perk): number {
  const trait: Boon['perks'] = callingOf(bearer).trait;
  return trait[perk] ?? 0;
}

function partsOf(relic: Relic): Boon[] {
  return relic.price ? [relic, relic.price] : [relic];
}

/** The passives at their levels, then the relics and their prices, each with its id. */
export function boonsOf({ passives, relics }: Content, build: Build | undefined): [string, Boon][] {
  if (!build) return [];
  return [
    ...build.passives.map(({ id, level }): [string, Boon] => [id, nth(passives.get(id).levels, level)]),
    ...build.relics.flatMap((id) => partsOf(relics.get(id)).map((boon): [string, Boon] => [id, boon])),
  ];
}

type Perks = Readonly<Record<Perk, number>>;

/** A class, passives and relics, and the perks that they add up to. */
export interface Loadout extends Pick<Build, 'passives' | 'relics'>, Pick<Lineage, 'class'> {
  fromCards: Perks;
  total: Perks;
  /** What the perks make of other numbers, filled in when first needed. Levels go by how they are written. */
  movement: MovementRules | null;
  levels: Map<ActiveLevel, ActiveLevel>;
}

const NO_CARDS: Pick<Build, 'passives' | 'relics'> = { passives: [], relics: [] };

function isCurrent(known: Loadout, { hero, world }: Stage): boolean {
  const { passives, relics } = world.run?.build ?? NO_CARDS;
  if (known.class !== hero.class || known.passives.length !== passives.length) return false;
  for (let index = 0; index < passives.length; index++) {
    const was = known.passives[index];
    if (was?.id !== passives[index]?.id || was?.level !== passives[index]?.level) return false;
  }
  return known.relics.length === relics.length && known.relics.every((id, index) => id === relics[index]);
}

function eachPerk(amountOf: (perk: Perk) => number): Perks {
  return Object.fromEntries(PERKS.map((perk) => [perk, amountOf(perk)])) as Perks;
}

function addUp(stage: Stage): Loadout {
  const build = stage.world.run?.build;
  const { passives, relics } = build ?? NO_CARDS;
  const boons = boonsOf(stage.content, build);
  const fromCards = eachPerk((perk) => boons.reduce((sum, [, { perks }]) => sum + (perks[perk] ?? 0), 0));
  const total = eachPerk((perk) => traitOf(stage, perk) + fromCards[perk]);
  return {
    class: stage.hero.class,
    passives: passives.map((held) => ({ ...held })),
    relics: [...relics],
    fromCards,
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

/** How much of a perk the run's passives and relics give. */
export function cardPerkOf(stage: Stage, perk: Perk): number {
  return loadoutOf(stage).fromCards[perk];
}

export function perkOf(stage: Stage, perk: Perk): number {
  return loadoutOf(stage).total[perk];
}

/** What a perk that is a percentage multiplies by. */
export function boostOf(stage: Stage, perk: Perk & `${string}Percent`): number {
  return 1 + perkOf(stage, perk) / 100;
}
