import { type Content, type MonsterDef, nth } from '../../../content/index.ts';
import type { Point } from '../../../rules/geometry.ts';
import { depthAim, distanceAim } from '../../../rules/monsterStats.ts';
import { ownGuard } from '../../home/hero/index.ts';
import { metresAt } from '../../place/overworld/index.ts';
import type { Stage } from '../../sim.ts';

/** `guard` is the hero's own. What a run's cards and relics add is not followed, so that it is always worth its slot. */
export function leastAimOn({ nights, rules }: Content, night: number, guard: number): number {
  const { within, most } = rules.monsters.aimFollowsGuard;
  return Math.max(nth(nights, night).leastAim, Math.min(most, guard - within));
}

export function placeAimBelow(content: Content, night: number, depth: number, guard: number): number {
  return Math.max(depthAim(depth, content.rules.monsters.depth), leastAimOn(content, night, guard));
}

export function ownAim(def: MonsterDef, level: number): number {
  return def.attackBonus + (level - def.level);
}

/** A monster's bonus to hit, here and now. */
export function aimOf({ content, hero, place, world }: Stage, def: MonsterDef, level: number, at: Point): number {
  const placeBonus = place.land
    ? distanceAim(metresAt(content, at.x), content.wilds.distance)
    : placeAimBelow(content, world.run?.night ?? 1, place.depth, ownGuard(content, hero));
  return ownAim(def, level) + placeBonus;
}
