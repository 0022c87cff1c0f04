import { currentHero } from '../../entities/index.ts';
import type { Seen } from '../sim.ts';

/** The run's boons that have no slot: the class's trait, the books, the gear that is awake, the vows, then the relics. */
export function emblemsOf({ world }: Seen): string[] {
  const [hero, build] = [currentHero(world), world.run?.build];
  return hero && build ? [hero.class, ...(build.books ?? []), ...build.gear, ...build.vows, ...build.relics] : [];
}
