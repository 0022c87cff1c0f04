import type { Facing, Point } from '../../rules/geometry.ts';
import { GOLD, WHITE } from '../paint/colours.ts';
import { mix, noise } from '../paint/easing.ts';
import { span } from '../scenery/grid.ts';
import type { Particle } from './particles.ts';

/** How far the drawings of the crescent and the gust reach at their own size. */
const ART_REACH = { crescent: 64, gust: 120 };

type Look = Omit<Particle, 'x' | 'y'>;

/** Copies of a look thrown outward; `arc` narrows them from all round (1) toward straight up. */
export function spray({ x, y }: Point, count: number, reachPx: number, look: Look, arc = 1): Particle[] {
  return span(0, count).map((index) => {
    const luck = (axis: number): number => noise(Math.round(x), Math.round(y), index, axis);
    const angle = ((index + luck(0)) / count - 0.5) * 2 * Math.PI * arc;
    const reach = reachPx * mix(0.5, 1, luck(1));
    const flight = { x: Math.sin(angle) * reach, y: -Math.cos(angle) * reach };
    return { ...look, x, y, flight, lifeMs: look.lifeMs * mix(0.75, 1, luck(2)), turn: [angle, angle * 2] };
  });
}

export function ring({ x, y }: Point, tint: number, size: number): Particle {
  return { name: 'fx/ring', x, y, lifeMs: 320, scale: [0.25 * size, size], tint, alpha: 0.9 };
}

/** A column of light that goes along with a body. */
export function pillar(rides: Point): Particle {
  return { name: 'fx/level_up', rides, x: 0, y: 0, lifeMs: 1100, scale: [0.9, 1.6] };
}

export function sparkles(at: Point, tint: number, count: number, reachPx: number): Particle[] {
  return spray(at, count, reachPx, { name: 'fx/mote', lifeMs: 460, scale: [1.3, 0.5], tint, front: true });
}

export function dust({ x, y }: Point, spreadPx: number): Particle[] {
  return [-1, -0.5, 0.5, 1].map((side) => ({
    name: 'fx/dust',
    x: x + side * 6,
    y: y - 3,
    flight: { x: side * spreadPx, y: -8 + 4 * Math.abs(side) },
    lifeMs: 340,
    scale: [0.35, 0.85],
    alpha: 0.6,
  }));
}

export function impact(at: Point, size: number, tint = GOLD): Particle[] {
  const spark = { name: 'fx/spark', x: at.x, y: at.y, lifeMs: 150, front: true, tint: WHITE };
  return [{ ...spark, scale: [0.5 * size, 1.2 * size], turn: [0, 0.5] }, ...sparkles(at, tint, 4, 34 * size)];
}

export function inkSplash(at: Point): Particle[] {
  return [
    { name: 'fx/ink_blot', x: at.x, y: at.y, lifeMs: 380, delayMs: 60, scale: [0.6, 1.7], alpha: 0.85 },
    ...spray(at, 7, 52, { name: 'fx/ink_blot', lifeMs: 520, delayMs: 60, scale: [0.5, 0.15], fallPx: 30 }),
  ];
}

/** The sword's arc. `from` is the swordsman's chest. */
export function crescent(from: Pick<Particle, 'x' | 'y' | 'rides'>, facing: Facing, reachPx: number): Particle {
  const size = reachPx / ART_REACH.crescent;
  return { name: 'fx/crescent', ...from, facing, lifeMs: 190, scale: [0.92 * size, 1.06 * size], turn: [-0.35, 0.12] };
}

export function gust(from: Pick<Particle, 'x' | 'y' | 'rides'>, facing: Facing, reachPx: number): Particle[] {
  const size = reachPx / ART_REACH.gust;
  return [
    { name: 'fx/gust', ...from, facing, lifeMs: 380, scale: [0.4 * size, size] },
    { name: 'fx/fan', ...from, x: from.x + 12 * facing, facing, lifeMs: 340, turn: [-1, 0.5], front: true },
  ];
}

export function delayed(particles: Particle[], ms: number): Particle[] {
  return particles.map((particle) => ({ ...particle, delayMs: (particle.delayMs ?? 0) + ms }));
}
