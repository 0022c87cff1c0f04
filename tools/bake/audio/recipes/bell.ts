/** The bell, from the dodge that fills it to the wave that ends its turn. */
import { barrelDrum, bellCluster, chime, gong, templeBell, thump } from '../synth/instruments.ts';
import { after } from '../synth/signal.ts';
import { noise, tone } from '../synth/sources.ts';
import { chimes, strum } from './figures.ts';
import { LEVEL, type Recipes } from './recipe.ts';

export const BELL = {
  // A breath of air, and a note that slides up into its place.
  dodge: {
    level: LEVEL.plain,
    room: 'chamber',
    layers: () => [
      noise([900, 2600], { seconds: 0.1, attack: 0.04, gain: 0.3 }),
      tone([440, 587], { seconds: 0.08, attack: 0.05, gain: 0.35 }),
      after(0.05, chime('D5', { seconds: 0.55 })),
    ],
  },
  bellFull: {
    level: LEVEL.strong,
    room: 'hall',
    layers: () => [
      bellCluster(2350, 0.5),
      chimes(0.06, ['D5', 'A5', 'D6'], 0.8),
      after(0.12, templeBell('D4', { seconds: 1.3, gain: 0.7 })),
    ],
  },
  // The ripple is the rush that falls away after the stroke.
  bell: {
    level: LEVEL.grand,
    room: 'hall',
    layers: () => [
      thump(140, { seconds: 0.12, gain: 0.5 }),
      templeBell('D3', { seconds: 4 }),
      templeBell('D4', { seconds: 3.2, gain: 0.8 }),
      gong('A4', { seconds: 1.6, gain: 0.4 }),
      noise([3000, 350], { seconds: 0.7, attack: 0.05, gain: 0.25 }),
    ],
  },
  threads: {
    level: LEVEL.soft + 2,
    room: 'hall',
    layers: () => [strum(0.055, ['D4', 'A4', 'D5', 'F5', 'G5', 'A5', 'D6'])],
  },
  lightRuns: {
    level: LEVEL.plain,
    room: 'chamber',
    layers: () => [
      noise([500, 3600], { seconds: 0.4, attack: 0.32, q: 3, gain: 0.7 }),
      chimes(0.065, ['A4', 'D5', 'F5', 'A5', 'D6'], 0.5),
    ],
  },
  inkWave: {
    level: LEVEL.grand - 1,
    room: 'hall',
    layers: () => [
      barrelDrum(110, { seconds: 0.6 }),
      thump(170, { seconds: 0.16, gain: 0.6 }),
      noise([2200, 700, 300], { seconds: 0.8, attack: 0.03, gain: 0.7 }),
      gong('D4', { seconds: 1.3, gain: 0.5 }),
      after(0.16, chimes(0.07, ['A5', 'C6', 'D6'], 0.25)),
    ],
  },
  timeResumes: {
    level: LEVEL.soft,
    layers: () => [
      noise([400, 1800], { seconds: 0.22, attack: 0.1 }),
      after(0.08, chime('A5', { seconds: 0.3, gain: 0.4 })),
    ],
  },
} satisfies Recipes;
