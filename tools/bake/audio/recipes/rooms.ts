import { chime, templeBell, thump, wood } from '../synth/instruments.ts';
import { after, series } from '../synth/signal.ts';
import { noise, pluck } from '../synth/sources.ts';
import { flute } from '../synth/winds.ts';
import { LEVEL, type Recipes } from './recipe.ts';

export const ROOMS = {
  actStart: {
    level: LEVEL.strong,
    room: 'hall',
    layers: () => [templeBell('D3', { seconds: 3 }), templeBell('A4', { gain: 0.6 }), wood('A4', { gain: 0.4 })],
  },
  doorsSlam: {
    level: LEVEL.grand,
    room: 'hall',
    layers: () => [
      series(0.13, [thump(105, { seconds: 0.25, gain: 0.5 }), thump(78, { seconds: 0.55, gain: 0.7 })]),
      series(0.13, [wood(440, { seconds: 0.15, gain: 0.7 }), wood(370, { seconds: 0.25 })]),
      after(0.13, noise([1100, 300], { seconds: 0.6, gain: 0.7 })),
    ],
  },
  doorsFall: {
    level: LEVEL.strong,
    room: 'hall',
    layers: () => [
      noise([900, 250], { seconds: 0.5, attack: 0.05, flutter: { hz: 24, depth: 0.6 } }),
      after(
        0.15,
        series(0.11, [pluck('A3', { seconds: 0.7 }), pluck('D4', { seconds: 0.8 }), pluck('A4', { seconds: 1.1 })]),
      ),
      after(0.37, chime('D5', { seconds: 1, gain: 0.4 })),
    ],
  },
  draught: {
    level: LEVEL.plain - 3,
    room: 'hall',
    layers: () => [noise([500, 2400], { seconds: 0.45, attack: 0.12 })],
  },
  prize: {
    level: LEVEL.plain,
    room: 'hall',
    layers: () => [
      series(0.07, [
        pluck('D5', { seconds: 0.4 }),
        pluck('G5', { seconds: 0.5 }),
        chime('A5', { seconds: 0.8, gain: 0.6 }),
      ]),
    ],
  },
  exitOpened: {
    level: LEVEL.strong,
    room: 'hall',
    layers: () => [series(0.4, [templeBell('D4', { seconds: 1.4, gain: 0.8 }), templeBell('G4')])],
  },
  milestone: {
    level: LEVEL.plain,
    room: 'hall',
    layers: () => [
      series(0.14, [
        wood('D5', { seconds: 0.14 }),
        wood('D5', { seconds: 0.14, gain: 0.7 }),
        chime('G5', { seconds: 0.9, gain: 0.6 }),
      ]),
    ],
  },
  extraction: {
    level: LEVEL.grand - 1,
    room: 'hall',
    layers: () => [
      series(0.06, [pluck('F3', { seconds: 1.6 }), pluck('C4', { seconds: 1.6 }), pluck('A4', { seconds: 1.6 })]),
      series(0.24, [
        flute('C5', { seconds: 0.3 }),
        flute('D5', { seconds: 0.3 }),
        flute('F5', { seconds: 1.1, gain: 0.9 }),
      ]),
      after(0.48, templeBell('F4', { seconds: 1.5, gain: 0.7 })),
    ],
  },
} satisfies Recipes;
