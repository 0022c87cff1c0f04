import type { Facing, Point } from '../../rules/geometry.ts';
import type { Stroke } from '../actors/strokes.ts';
import { GOLD, LANTERN_LIGHT, WHITE } from '../paint/colours.ts';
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
    const lifeMs = look.lifeMs * mix(0.75, 1, luck(2));
    return { ...look, x, y, flight, lifeMs, turn: [angle, angle * 2], spare: index % 2 === 1 };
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

/** Sparks that point the way they fly. `lean` turns the whole spray, clockwise in radians. */
export function streaks(at: Point, tint: number, count: number, reachPx: number, arc = 1, lean = 0): Particle[] {
  return spray(at, count, reachPx, { name: 'fx/streak', lifeMs: 240, scale: [0.9, 0.3], tint }, arc).map((spark) => {
    const { x, y } = spark.flight ?? { x: 0, y: 0 };
    const [turn, reach] = [Math.atan2(y, x) + lean, Math.hypot(x, y)];
    return { ...spark, flight: { x: reach * Math.cos(turn), y: reach * Math.sin(turn) }, turn: [turn, turn] };
  });
}

/** Splinters that are thrown up, tumble and fall. */
export function debris(at: Point, tint: number, count: number, reachPx: number): Particle[] {
  const splinter: Look = { name: 'fx/splinter', lifeMs: 620, fallPx: reachPx, scale: [0.9, 0.6], tint };
  return spray(at, count, reachPx, splinter, 0.42).map((piece, nth) => ({ ...piece, turn: [nth, nth + 5] }));
}

export function dust({ x, y }: Point, spreadPx: number, size = 1): Particle[] {
  return [-1, -0.5, 0.5, 1].map((side) => ({
    name: 'fx/dust',
    x: x + side * 6,
    y: y - 3,
    flight: { x: side * spreadPx, y: -8 + 4 * Math.abs(side) },
    lifeMs: 340,
    scale: [0.35 * size, 0.85 * size],
    alpha: 0.6,
    spare: Math.abs(side) < 1,
  }));
}

export function impact(at: Point, size: number, tint = GOLD): Particle[] {
  const spark = { name: 'fx/spark', x: at.x, y: at.y, lifeMs: 150, front: true, tint: WHITE };
  return [{ ...spark, scale: [0.5 * size, 1.2 * size], turn: [0, 0.5] }, ...streaks(at, tint, 6, 44 * size)];
}

/** A blow on a monster, which sprays away from the hero. It stays behind, since a horde takes so many. */
export function wound(at: Point, away: Facing, size: number, isCut: boolean): Particle[] {
  const mark: Particle = { name: 'fx/spark', x: at.x, y: at.y, lifeMs: 140, scale: [0.5 * size, 1.1 * size] };
  const slant = mix(0.3, 1, noise(Math.round(at.x)));
  const gash: Particle[] = isCut ? [{ ...mark, name: 'fx/gash', facing: away, turn: [slant, slant] }] : [];
  return [mark, ...gash, ...streaks(at, GOLD, isCut ? 5 : 2, 52 * size, 0.24, 1.2 * away)];
}

export function flames(at: Point): Particle[] {
  const flame = { name: 'fx/flame', lifeMs: 560, scale: [0.9, 0.3], tint: LANTERN_LIGHT, front: true } as const;
  const upright = spray({ x: at.x, y: at.y + 14 }, 7, 58, flame, 0.28).map((each) => ({ ...each, turn: undefined }));
  return [...upright, ...sparkles(at, GOLD, 6, 50)];
}

export function inkSplash(at: Point): Particle[] {
  return [
    { name: 'fx/ink_blot', x: at.x, y: at.y, lifeMs: 380, delayMs: 60, scale: [0.6, 1.7], alpha: 0.85 },
    ...spray(at, 7, 52, { name: 'fx/ink_blot', lifeMs: 520, delayMs: 60, scale: [0.5, 0.15], fallPx: 30 }),
  ];
}

/** The sword's arc. `from` is the swordsman's chest. */
function crescent(from: Pick<Particle, 'x' | 'y' | 'rides'>, facing: Facing, reachPx: number): Particle {
  const size = reachPx / ART_REACH.crescent;
  return { name: 'fx/crescent', ...from, facing, lifeMs: 190, scale: [0.92 * size, 1.06 * size], turn: [-0.35, 0.12] };
}

/** The trail of the weapon in hand. Each is drawn to the same reach as the sword's. */
export function smear(stroke: Stroke, ...arc: Parameters<typeof crescent>): Particle {
  return { ...crescent(...arc), ...stroke.smear };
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
