import type { Calling, Content, Perk } from '../../content/index.ts';
import type { Lineage } from '../../entities/index.ts';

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
export function perkOf(bearer: Bearer, perk: Perk): number {
  return callingOf(bearer).trait[perk] ?? 0;
}
