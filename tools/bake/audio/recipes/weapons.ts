import { metal, scatter, thump, wood } from '../synth/instruments.ts';
import { after, type Signal } from '../synth/signal.ts';
import { noise, pluck, tone } from '../synth/sources.ts';
import { bubble } from '../synth/textures.ts';
import { LEVEL, type Recipe, type Recipes } from './recipe.ts';

/** The same hiss of steel, and then what it has met. */
function cut(material: () => Signal[]): Recipe {
  return {
    level: LEVEL.plain,
    layers: () => [noise([3400, 1400], { seconds: 0.07, q: 1.6, gain: 0.5 }), ...material()],
  };
}

export const WEAPONS = {
  swing: {
    level: LEVEL.soft,
    layers: () => [noise([450, 1700, 600], { seconds: 0.26, attack: 0.1, q: 2.2 })],
  },
  fleshCut: cut(() => [thump(170, { seconds: 0.11, gain: 0.55 }), noise([1500, 700], { seconds: 0.1, gain: 0.7 })]),
  jellyCut: cut(() => [
    noise([450, 1300], { seconds: 0.17, attack: 0.01, q: 5, flutter: { hz: 48, depth: 0.8 } }),
    scatter([0.01, 0.07, 0.12], 420, bubble),
  ]),
  fungusCut: cut(() => [
    wood(330, { seconds: 0.07 }),
    noise([1000, 650], { seconds: 0.08, flutter: { hz: 130, depth: 1 } }),
    after(0.03, noise(4500, { seconds: 0.2, attack: 0.03, gain: 0.14 })),
  ]),
  ironCut: cut(() => [metal(1320, { seconds: 0.3 }), metal(1910, { seconds: 0.16, gain: 0.6 })]),
  stoneCut: cut(() => [
    noise(2400, { seconds: 0.025, q: 0.6, gain: 1.2 }),
    thump(240, { seconds: 0.05, gain: 0.6 }),
    scatter([0, 0.05, 0.08, 0.14], 1900, (hz) => wood(hz, { seconds: 0.03 })),
  ]),
  featherCut: cut(() => [noise([5200, 2800], { seconds: 0.22, attack: 0.006, flutter: { hz: 30, depth: 0.9 } })]),
  spiritCut: cut(() => [
    noise([1700, 800], { seconds: 0.36, attack: 0.03, q: 12, gain: 0.7 }),
    tone([1170, 1040], { seconds: 0.36, attack: 0.02, gain: 0.3, flutter: { hz: 14, depth: 0.7 } }),
  ]),
  bluntHit: {
    level: LEVEL.plain,
    layers: () => [
      thump(135, { seconds: 0.15, gain: 0.6 }),
      wood(400, { seconds: 0.09 }),
      noise(900, { seconds: 0.06 }),
    ],
  },
  miss: {
    level: LEVEL.soft - 2,
    layers: () => [noise([2200, 900], { seconds: 0.14, attack: 0.02, q: 6 })],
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
