import type { Facing } from '../../../rules/geometry.ts';
import type { Particle } from '../../effects/particles.ts';
import { gust } from '../../effects/sprays.ts';
import { STORM } from '../palette.ts';
import type { Fired, OnHero, ViewOf } from '../view.ts';

/** How far the drawing reaches at its own size. */
const ART_REACH = 128;
const BOTH_WAYS: readonly Facing[] = [-1, 1];

function typhoon({ reach }: Fired, onHero: OnHero): Particle[] {
  const size = reach / ART_REACH;
  return BOTH_WAYS.flatMap((facing): Particle[] => [
    { name: 'fx/gust', ...onHero, facing, lifeMs: 360, scale: [0.5 * size, size], scaleY: 1.15, tint: STORM },
    { name: 'fx/typhoon', ...onHero, facing, lifeMs: 520, scale: [0.5 * size, size] },
    { name: 'fx/fan', ...onHero, x: 16 * facing, facing, lifeMs: 400, scale: [1.1, 1.3], turn: [-1.2, 0.4] },
  ]);
}

export const coneView: ViewOf<'cone'> = {
  cast: (fired, onHero) => (fired.awakened ? typhoon(fired, onHero) : gust(onHero, fired.side, fired.reach)),
};
