import type { Point } from '../../rules/geometry.ts';
import { LANTERN_LIGHT, PAPER, WHITE } from '../paint/colours.ts';
import { mix, noise, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import type { Air } from './plan.ts';
import type { ShownRegion } from './regionFade.ts';
import { planOf } from './regions.ts';

interface Motes {
  name?: string;
  count: number;
  /** In pixels a millisecond. */
  drift: Point;
  size: number;
  alpha: number;
  tint: number;
  /** How far its alpha swings. */
  twinkle?: number;
  /** It keeps this slant, or else tumbles. */
  turn?: number;
}

const PETAL = 'fx/petal';
const MOTES: Record<Air, Motes> = {
  dust: { count: 36, drift: { x: 0.012, y: -0.006 }, size: 0.8, alpha: 0.35, tint: PAPER, turn: 0 },
  embers: { count: 36, drift: { x: 0.008, y: -0.035 }, size: 0.8, alpha: 0.5, tint: LANTERN_LIGHT, turn: 0 },
  snow: { count: 90, drift: { x: -0.03, y: 0.075 }, size: 1.15, alpha: 0.65, tint: WHITE, turn: 0 },
  fireflies: { count: 30, drift: { x: 0.01, y: -0.003 }, size: 1.2, alpha: 0.3, twinkle: 0.7, tint: 0xe0f080, turn: 0 },
  petals: { name: PETAL, count: 26, drift: { x: 0.035, y: 0.025 }, size: 0.9, alpha: 0.7, tint: 0xf4c0b8 },
  leaves: { name: PETAL, count: 32, drift: { x: -0.05, y: 0.045 }, size: 1.3, alpha: 0.7, tint: 0xd08838 },
  ash: { name: PETAL, count: 60, drift: { x: -0.09, y: 0.015 }, size: 0.6, alpha: 0.45, tint: 0xc4c4bc },
  rain: {
    name: 'wilds/props/raindrop',
    count: 70,
    drift: { x: -0.16, y: 0.8 },
    size: 1.3,
    alpha: 0.36,
    twinkle: 0,
    tint: 0xc8e0e4,
    turn: 0.2,
  },
};
const TUMBLE_MS = 700;

/** Each mote drifts through the world, and comes in again at the far side of the view when it leaves. */
export function paintMotes({ pen, view, now, quality, game }: Picture, regions: readonly ShownRegion[]): void {
  if (quality === 'low') return;
  const { w, h } = game.viewport.size;
  for (const { region, share } of regions) {
    const { name = 'fx/mote', count, drift, size, alpha, tint, twinkle = 0.3, turn } = MOTES[planOf(region).air];
    for (let mote = 0; mote < count; mote++) {
      const ms = now * mix(0.4, 1, noise(mote, 1));
      const own = now + noise(mote, 2) * 9000;
      pen.draw({
        name,
        x: view.x + wrap(noise(mote, 3) * w + drift.x * ms - view.x, w),
        y: view.y + wrap(noise(mote, 4) * h + drift.y * ms + 12 * wave(own, 5200) - view.y, h),
        scale: size * mix(0.45, 1, noise(mote, 5)),
        turn: turn ?? mote + ms / TUMBLE_MS,
        alpha: share * (alpha + twinkle * wave(own, 3100)),
        tint,
      });
    }
  }
}
