import { metal, scatter, thump, wood } from '../synth/instruments.ts';
import { noise, pluck, tone } from '../synth/sources.ts';
import { LEVEL, type Recipes } from './recipe.ts';

export const WEAPONS = {
  swing: {
    level: LEVEL.soft,
    layers: () => [noise([450, 1700, 600], { seconds: 0.26, attack: 0.1, q: 2.2 })],
  },
  swordHit: {
    level: LEVEL.plain + 1,
    layers: () => [
      noise([3200, 1100], { seconds: 0.13, q: 1.6 }),
      thump(170, { seconds: 0.11, gain: 0.55 }),
      metal(1750, { seconds: 0.09, gain: 0.2 }),
    ],
  },
  miss: {
    level: LEVEL.soft - 2,
    layers: () => [noise([2200, 900], { seconds: 0.14, attack: 0.02, q: 6 })],
  },
  talisman: {
    level: LEVEL.soft - 2,
    layers: () => [noise([1700, 3400], { seconds: 0.14, attack: 0.012, q: 2, flutter: { hz: 55, depth: 0.85 } })],
  },
  talismanHit: {
    level: LEVEL.soft,
    layers: () => [noise(1800, { seconds: 0.045 }), tone([900, 480], { seconds: 0.07, gain: 0.6 })],
  },
  fan: {
    level: LEVEL.soft + 1,
    layers: () => [
      scatter([0, 0.014, 0.026, 0.036], 1900, (hz) => noise(hz, { seconds: 0.015 })),
      noise([350, 850, 450], { seconds: 0.45, attack: 0.1, q: 0.9 }),
    ],
  },
  fanHit: {
    level: LEVEL.soft,
    layers: () => [noise([750, 380], { seconds: 0.12, attack: 0.005 }), thump(210, { seconds: 0.07, gain: 0.35 })],
  },
  beads: {
    level: LEVEL.soft - 1,
    layers: () => [scatter([0, 0.05, 0.09, 0.15, 0.19, 0.26], 1500, (hz) => wood(hz, { seconds: 0.04 }))],
  },
  beadsHit: {
    level: LEVEL.soft,
    layers: () => [wood('G5', { seconds: 0.1 }), thump(220, { seconds: 0.05, gain: 0.3 })],
  },
  bowDraw: {
    level: LEVEL.soft - 2,
    // A creak is a run of tiny slips that come closer as the string tightens.
    layers: () => [
      tone([38, 75], {
        seconds: 0.32,
        attack: 0.22,
        gain: 0.6,
        overtones: [0, 0, 0, 0, 1, 2, 3, 4, 4, 3, 3, 2, 2, 1, 1],
      }),
      noise([700, 1300], { seconds: 0.32, attack: 0.22, q: 5, gain: 0.4 }),
    ],
  },
  bowRelease: {
    level: LEVEL.plain - 1,
    layers: () => [
      pluck('G3', { seconds: 0.22, bend: (time) => 4 * Math.exp(-time * 40) }),
      noise([2800, 1400], { seconds: 0.18, attack: 0.02, q: 3, gain: 0.45 }),
    ],
  },
  arrowHit: {
    level: LEVEL.soft + 1,
    layers: () => [thump(190, { seconds: 0.07 }), noise(600, { seconds: 0.05, gain: 0.8 })],
  },
} satisfies Recipes;
