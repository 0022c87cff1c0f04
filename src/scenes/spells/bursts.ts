import type { Particle } from '../effects/particles.ts';
import { ring, spray } from '../effects/sprays.ts';
import type { Burst } from './view.ts';

/** The radii at which these are drawn. */
export const ART_RADIUS = { ring: 30, fire: 48 };

/** A ring as wide as what it hurts, and pieces that fly out to it. */
export function shatter(name: string, tint: number, count: number, size = 1) {
  return (burst: Burst): Particle[] => [
    ring(burst, tint, burst.radius / ART_RADIUS.ring),
    ...spray(burst, count, burst.radius, { name, lifeMs: 420, scale: [size, 0.5 * size] }),
  ];
}

export function fireball({ x, y, radius }: Burst): Particle[] {
  const size = radius / ART_RADIUS.fire;
  return [{ name: 'fx/fire_burst', x, y, lifeMs: 300, scale: [0.4 * size, size], turn: [0, 0.4], alpha: 0.75 }];
}
