import type { HeroSpec } from '../../content/index.ts';
import { type Hero, newId } from '../../entities/index.ts';
import type { Sim } from '../sim.ts';
import { statsOf } from './stats.ts';

/** Adds the ready-made hero, with any changes, to the roster, and makes it the one in play. */
export function addHero({ content, world }: Sim, changes: Partial<HeroSpec> = {}): Hero {
  const hero: Hero = { id: newId(world), ...structuredClone({ ...content.readyMadeHero, ...changes }), spirit: 0 };
  hero.spirit = statsOf(content, hero).maxSpirit;
  world.home.heroes.push(hero);
  world.home.heroId = hero.id;
  return hero;
}
