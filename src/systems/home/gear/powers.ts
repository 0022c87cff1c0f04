/** A named piece works only if it has been worn since the act began, so there is nothing to gain by changing between fights. */
import type { Play, Stage } from '../../sim.ts';

/** The worn pieces that have a power. */
export function gearToWake({ content, hero }: Pick<Stage, 'content' | 'hero'>): string[] {
  return Object.values(hero.equipment).flatMap(({ item }) => (content.gear.has(item) ? item : []));
}

export function wakeGear(play: Play): void {
  play.run.build.gear = gearToWake(play);
}

export function quietRemovedGear(play: Play): void {
  const worn = gearToWake(play);
  play.run.build.gear = play.run.build.gear.filter((id) => worn.includes(id));
}
