import type { Point } from '../../rules/geometry.ts';
import { px } from '../../rules/units.ts';
import type { Play } from '../sim.ts';
import { auraRadius } from './kinds/aura.ts';
import { beadsOf } from './kinds/orbit.ts';
import { levelOf } from './levels.ts';

/** What an active keeps round the hero. Lengths are in pixels. */
export type Halo = { card: string; awakened: boolean } & (
  | { kind: 'orbit'; beads: Point[]; size: number }
  | { kind: 'aura'; radius: number }
);

export function halosIn(play: Play): Halo[] {
  return play.run.build.actives.flatMap((held): Halo[] => {
    const level = levelOf(play, held);
    const owner = { card: held.id, awakened: held.awakened };
    if ('stillRadius' in level) return [{ ...owner, kind: 'aura', radius: auraRadius(held, level) }];
    if (!('rings' in level) || held.activeTicks === 0) return [];
    return [{ ...owner, kind: 'orbit', beads: beadsOf(play, held, level), size: px(level.size) }];
  });
}
