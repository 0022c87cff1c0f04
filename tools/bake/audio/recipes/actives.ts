/** Each kind of active as it goes off. */
import {
  barrelDrum,
  bellCluster,
  chime,
  gong,
  highDrum,
  metal,
  scatter,
  templeBell,
  wood,
} from '../synth/instruments.ts';
import { after, mix, type Signal, series } from '../synth/signal.ts';
import { noise, pluck, tone } from '../synth/sources.ts';
import { arc, bubble, crackle, growl, throat, thunder } from '../synth/textures.ts';
import { chimes } from './figures.ts';
import { LEVEL, type Recipe, type Recipes } from './recipe.ts';

const AWAKENED_DECIBELS = 3;

/** An awakened active keeps its own sound, so that it is still known, and gains `grandeur`, loudness and an echo. */
function active<const Kind extends string>(kind: Kind, level: number, own: () => Signal[], grandeur: () => Signal[]) {
  const fired: Recipe = { level, layers: own };
  const awakened: Recipe = {
    level: level + AWAKENED_DECIBELS,
    room: 'chamber',
    layers: () => [...own(), ...grandeur()],
  };
  return { [`${kind}Fired`]: fired, [`${kind}Awakened`]: awakened } as Record<`${Kind}${'Fired' | 'Awakened'}`, Recipe>;
}

const paper = (hz: number): Signal =>
  noise([hz, 2 * hz], { seconds: 0.14, attack: 0.012, q: 2, flutter: { hz: 55, depth: 0.85 } });
const bead = (hz: number): Signal => wood(hz, { seconds: 0.04 });
const grain = (hz: number): Signal => noise(hz, { seconds: 0.015 });
const rocket = (hz: number): Signal => noise([hz, 3 * hz], { seconds: 0.2, attack: 0.02, q: 6 });
const chirp = (hz: number): Signal => tone([hz, 1.35 * hz, 1.1 * hz], { seconds: 0.05, attack: 0.005 });
const bark = (hz: number): Signal => growl([hz * 0.8, hz * 1.25, hz, hz * 0.7], 'oh', { seconds: 0.13, attack: 0.012 });

export const ACTIVES = {
  ...active(
    'darts',
    LEVEL.soft - 2,
    () => [paper(1700)],
    () => [
      scatter([0.05, 0.09, 0.14, 0.2], 1900, paper),
      noise([500, 1400], { seconds: 0.4, attack: 0.1, gain: 0.5 }),
      bellCluster(2350, 0.35),
    ],
  ),
  ...active(
    'cone',
    LEVEL.soft + 1,
    () => [
      scatter([0, 0.014, 0.026, 0.036], 1900, grain),
      noise([350, 850, 450], { seconds: 0.45, attack: 0.1, q: 0.9 }),
    ],
    () => [
      noise([500, 1250, 900, 600], { seconds: 0.9, attack: 0.25, q: 11, gain: 0.8 }),
      noise([180, 320, 160], { seconds: 0.8, attack: 0.15, gain: 0.8 }),
    ],
  ),
  ...active(
    'orbit',
    LEVEL.soft - 1,
    () => [scatter([0, 0.05, 0.09, 0.15, 0.19, 0.26], 1500, bead)],
    () => [
      scatter([0.03, 0.12, 0.22, 0.3, 0.35, 0.42], 1000, bead),
      templeBell('D4', { seconds: 0.9, gain: 0.35 }),
      throat('D3', 'oh', { seconds: 0.9, attack: 0.2, gain: 0.3 }),
    ],
  ),
  ...active(
    'aura',
    LEVEL.soft - 4,
    () => [
      crackle([6000, 4200], { seconds: 0.3, attack: 0.05 }),
      tone('A5', { seconds: 0.3, attack: 0.08, gain: 0.08 }),
    ],
    () => [chimes(0.03, ['D5', 'A5', 'D6'], 0.2), tone('D4', { seconds: 0.7, attack: 0.15, gain: 0.2 })],
  ),
  ...active(
    'lob',
    LEVEL.soft - 1,
    () => [
      scatter([0, 0.012, 0.03, 0.04, 0.06, 0.075, 0.1], 2900, bead),
      after(0.05, noise([700, 1500], { seconds: 0.18, attack: 0.06, gain: 0.4 })),
    ],
    () => [
      metal(392, { seconds: 0.3, gain: 0.4 }),
      scatter([0.1, 0.19, 0.25, 0.36], 260, bubble),
      after(0.1, noise(4200, { seconds: 0.5, attack: 0.1, gain: 0.2 })),
    ],
  ),
  ...active(
    'trail',
    LEVEL.soft - 4,
    () => [
      noise([300, 900, 500], { seconds: 0.3, attack: 0.05, flutter: { hz: 21, depth: 0.5 } }),
      crackle(2400, { seconds: 0.3, attack: 0.04, gain: 0.4 }),
    ],
    () => [
      throat([880, 1320, 1175], 'oo', { seconds: 0.5, attack: 0.12, gain: 0.25 }),
      noise([220, 520], { seconds: 0.6, attack: 0.1, gain: 0.8 }),
    ],
  ),
  ...active(
    'chain',
    LEVEL.soft,
    () => [arc([330, 147], { seconds: 0.24 }), metal('A6', { seconds: 0.12, gain: 0.25 })],
    () => [after(0.07, arc([440, 196], { seconds: 0.24, gain: 0.8 })), after(0.04, thunder(0.8, 0.9))],
  ),
  ...active(
    'wave',
    LEVEL.soft + 1,
    () => [
      barrelDrum(110, { seconds: 0.35 }),
      after(0.03, crackle([1400, 3200], { seconds: 0.35, attack: 0.08, gain: 0.6 })),
    ],
    () => [
      after(
        0.08,
        series(0.08, [
          barrelDrum(131, { gain: 0.6 }),
          barrelDrum(147, { gain: 0.6 }),
          mix(highDrum('A4'), gong('D4', { seconds: 0.6, gain: 0.5 })),
        ]),
      ),
    ],
  ),
  ...active(
    'kite',
    LEVEL.soft,
    () => [
      pluck('D5', { seconds: 0.25, bend: (time) => 5 * Math.exp(-time * 25) }),
      noise([4500, 900], { seconds: 0.2, q: 3, gain: 0.6, flutter: { hz: 28, depth: 0.9 } }),
    ],
    () => [
      after(0.06, series(0.06, [pluck('A5', { seconds: 0.4, gain: 0.7 }), pluck('D4', { seconds: 0.5 })])),
      arc('D3', { seconds: 0.55, attack: 0.1, gain: 0.5 }),
    ],
  ),
  ...active(
    'totem',
    LEVEL.soft,
    () => [
      wood('D4', { seconds: 0.16 }),
      wood('A5', { gain: 0.4 }),
      after(0.02, throat(['G3', 'D3'], 'ah', { seconds: 0.2, attack: 0.02, gain: 0.5 })),
    ],
    () => [
      after(
        0.11,
        mix(
          wood('A4', { seconds: 0.2 }),
          throat(['C4', 'A3'], 'oh', { seconds: 0.4, attack: 0.03, gain: 0.6 }),
          barrelDrum(73, { gain: 0.5 }),
        ),
      ),
    ],
  ),
  ...active(
    'boomerang',
    LEVEL.soft - 1,
    () => [
      noise([1100, 2300, 1300], { seconds: 0.5, attack: 0.05, q: 4, flutter: { hz: 15, depth: 1 } }),
      metal(2900, { seconds: 0.1, gain: 0.2 }),
    ],
    () => [
      tone(['A5', 'D6', 'D6'], { seconds: 0.8, attack: 0.15, gain: 0.3, flutter: { hz: 15, depth: 0.8 } }),
      noise([400, 800], { seconds: 0.8, attack: 0.1, q: 3, flutter: { hz: 15, depth: 1 } }),
      chime('D7', { gain: 0.15 }),
    ],
  ),
  ...active(
    'hound',
    LEVEL.soft - 1,
    () => [bark(400)],
    () => [
      growl([120, 175, 100], 'ah', { seconds: 0.5, attack: 0.05 }),
      crackle([900, 2200], { seconds: 0.45, attack: 0.08, gain: 0.6 }),
    ],
  ),
  ...active(
    'battery',
    LEVEL.soft,
    () => [
      wood(180, { seconds: 0.12 }),
      crackle([5200, 3000], { seconds: 0.55, attack: 0.05, gain: 0.4 }),
      after(0.6, scatter([0, 0.11, 0.22, 0.33], 1300, rocket)),
    ],
    () => [barrelDrum(73, { gain: 0.6 }), after(1.1, scatter([0, 0.14, 0.3, 0.48], 2100, rocket))],
  ),
  ...active(
    'mirror',
    LEVEL.soft - 1,
    () => [chime('A6'), tone(['D6', 'A6'], { seconds: 0.3, attack: 0.04, gain: 0.3 })],
    () => [chimes(0.05, ['D6', 'A5', 'D5'], 0.3), templeBell('D4', { seconds: 1.7, gain: 0.3 })],
  ),
  ...active(
    'swoop',
    LEVEL.soft - 2,
    () => [scatter([0, 0.07, 0.12], 3000, chirp), noise([2200, 900], { seconds: 0.3, attack: 0.06, q: 2, gain: 0.5 })],
    () => [scatter([0.18, 0.24, 0.33], 3600, chirp), after(0.1, pluck('A4', { seconds: 0.5, gain: 0.6 }))],
  ),
  ...active(
    'lash',
    LEVEL.soft - 1,
    () => [noise([700, 2600, 1200], { seconds: 0.26, attack: 0.08, q: 3 }), after(0.1, paper(2400))],
    () => [
      metal(1150, { seconds: 0.3, gain: 0.4 }),
      noise([1800, 400], { seconds: 0.6, attack: 0.2, q: 4, gain: 0.6 }),
    ],
  ),
  ...active(
    'stomp',
    LEVEL.soft + 2,
    () => [
      wood(520, { seconds: 0.12 }),
      noise([1100, 500], { seconds: 0.1, gain: 0.7 }),
      tone([170, 70], { seconds: 0.14, gain: 0.3 }),
      after(0.07, tone([260, 520], { seconds: 0.14, gain: 0.3 })),
    ],
    () => [barrelDrum(62, { gain: 0.35 }), chimes(0.05, ['D5', 'A5'], 0.25)],
  ),
  ...active(
    'lots',
    LEVEL.soft - 1,
    () => [scatter([0, 0.06, 0.1, 0.17, 0.21], 820, (hz) => wood(hz, { seconds: 0.07 }))],
    () => [
      scatter([0.2, 0.27, 0.42, 0.49, 0.64, 0.71], 330, (hz) => wood(hz, { seconds: 0.06 })),
      bellCluster(2350, 0.3),
    ],
  ),
  activeBurst: {
    level: LEVEL.soft - 1,
    layers: () => [tone([190, 60], { seconds: 0.14 }), noise([1800, 400], { seconds: 0.2, gain: 0.7 })],
  },
} satisfies Recipes;
