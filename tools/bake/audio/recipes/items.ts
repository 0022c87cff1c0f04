import { chime, metal, scatter, thump, wood } from '../synth/instruments.ts';
import { after, mix, type Signal, series } from '../synth/signal.ts';
import { noise, tone } from '../synth/sources.ts';
import { bubble } from '../synth/textures.ts';
import { dice } from './figures.ts';
import { LEVEL, type Recipes } from './recipe.ts';

function gulp(hz: number): Signal {
  return tone([hz, hz * 0.8, hz * 2], { seconds: 0.11, attack: 0.02, overtones: [0.25] });
}

export const ITEMS = {
  itemDrop: {
    level: LEVEL.soft + 1,
    layers: () => [thump(160, { seconds: 0.08, gain: 0.7 }), wood(480), after(0.11, wood(560, { gain: 0.45 }))],
  },
  itemPickup: {
    level: LEVEL.plain - 1,
    layers: () => [
      noise([900, 2000], { seconds: 0.07, attack: 0.01, gain: 0.4 }),
      series(0.06, [wood('A5'), wood('D6', { seconds: 0.16 })]),
    ],
  },
  equip: {
    level: LEVEL.plain,
    layers: () => [
      noise([700, 1500], { seconds: 0.14, attack: 0.06, gain: 0.6 }),
      after(0.1, mix(metal(880, { seconds: 0.1 }), thump(170, { seconds: 0.07, gain: 0.6 }))),
    ],
  },
  eat: {
    level: LEVEL.soft + 1,
    layers: () => [
      scatter([0, 0.17, 0.35], 1300, (hz) =>
        mix(
          noise([hz, hz / 2], { seconds: 0.11, attack: 0.006, flutter: { hz: 90, depth: 0.9 } }),
          thump(190, { seconds: 0.05, gain: 0.25 }),
        ),
      ),
    ],
  },
  drink: { level: LEVEL.plain - 1, layers: () => [series(0.18, [gulp(300), gulp(340), gulp(390)])] },
  anvilSuccess: {
    level: LEVEL.strong,
    room: 'hall',
    layers: () => [
      series(0.2, [metal('A5', { gain: 0.7 }), metal('A5', { seconds: 0.8 })]),
      after(0.36, series(0.08, [chime('D6', { gain: 0.4 }), chime('A6', { seconds: 0.9, gain: 0.4 })])),
    ],
  },
  anvilFail: {
    level: LEVEL.strong - 2,
    room: 'chamber',
    layers: () => [
      series(0.2, [metal('A5', { gain: 0.7 }), mix(metal(415, { seconds: 0.12 }), thump(120, { seconds: 0.16 }))]),
      after(0.26, noise([3200, 900], { seconds: 0.6, attack: 0.05, gain: 0.4 })),
    ],
  },
  diceRoll: { level: LEVEL.plain - 1, layers: () => [dice()] },
  bottle: {
    level: LEVEL.plain - 1,
    room: 'chamber',
    layers: () => [
      series(0.09, [metal(1560, { seconds: 0.12 }), metal(1870, { seconds: 0.2, gain: 0.7 })]),
      after(0.1, scatter([0, 0.09], 520, bubble)),
    ],
  },
  potion: {
    level: LEVEL.plain + 1,
    room: 'chamber',
    layers: () => [
      mix(wood(640, { seconds: 0.04 }), bubble(600)),
      after(0.13, series(0.13, [gulp(330), gulp(390)])),
      after(0.38, chime('A5', { gain: 0.4 })),
    ],
  },
  pour: {
    level: LEVEL.soft + 1,
    layers: () => [
      scatter([0, 0.07, 0.13, 0.21, 0.27, 0.36], 620, bubble),
      noise([2200, 1300], { seconds: 0.5, attack: 0.08, gain: 0.35 }),
    ],
  },
} satisfies Recipes;
