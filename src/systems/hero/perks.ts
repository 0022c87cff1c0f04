import { type Boon, type Calling, type Content, nth, type Perk } from '../../content/index.ts';
import type { Build, Lineage } from '../../entities/index.ts';
import type { Seen } from '../sim.ts';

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

/** The passives at their levels, then the relics, each with its id. */
export function boonsOf({ passives, relics }: Content, build: Build | undefined): [string, Boon][] {
  if (!build) return [];
  return [
    ...build.passives.map(({ id, level }): [string, Boon] => [id, nth(passives.get(id).levels, level)]),
    ...build.relics.map((id): [string, Boon] => [id, relics.get(id)]),
  ];
}

/** How much of a perk the run's passives and relics give. */
export function cardPerkOf({ content, world }: Seen, perk: Perk): number {
  return boonsOf(content, world.run?.build).reduce((sum, [, { perks }]) => sum + (perks[perk] ?? 0), 0);
}

export function perkOf(bearer: Bearer & Seen, perk: Perk): number {
  return traitOf(bearer, perk) + cardPerkOf(bearer, perk);
}

/** What a perk that is a percentage multiplies by. */
export function boostOf(bearer: Bearer & Seen, perk: Perk & `${string}Percent`): number {
  return 1 + perkOf(bearer, perk) / 100;
}
