import type { Point } from '../../../rules/geometry.ts';
import { px } from '../../../rules/units.ts';
import type { Play } from '../../sim.ts';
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
    const { id: card, awakened } = held;
    if ('stillRadius' in level) return [{ card, awakened, kind: 'aura', radius: auraRadius(held, level) }];
    if (!('rings' in level) || held.activeTicks === 0) return [];
    return [{ card, awakened, kind: 'orbit', beads: beadsOf(play, held, level), size: px(level.size) }];
  });
}
