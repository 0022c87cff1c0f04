import { lowDrum, wood } from '../synth/instruments.ts';
import { series } from '../synth/signal.ts';
import { noise, pluck, tone } from '../synth/sources.ts';
import { LEVEL, type Recipes } from './recipe.ts';

export const MENUS = {
  press: {
    level: LEVEL.soft + 1,
    layers: () => [wood('D5', { seconds: 0.1 }), noise(2000, { seconds: 0.012, gain: 0.3 })],
  },
  hover: { level: LEVEL.faint, layers: () => [wood('C6', { seconds: 0.035 })] },
  cardLift: { level: LEVEL.faint + 2, layers: () => [noise([1200, 2600], { seconds: 0.09, attack: 0.04, q: 1.6 })] },
  back: { level: LEVEL.soft, layers: () => [series(0.06, [wood('C5', { gain: 0.7 }), wood('G4', { seconds: 0.11 })])] },
  personSpeaks: {
    level: LEVEL.soft + 1,
    layers: () => [
      series(0.085, [
        pluck('G4', { seconds: 0.16, gain: 0.8 }),
        pluck('C5', { seconds: 0.16 }),
        pluck('G4', { seconds: 0.3, gain: 0.7 }),
      ]),
    ],
  },
  lordSpeaks: {
    level: LEVEL.plain - 1,
    room: 'chamber',
    layers: () => [
      lowDrum('D3', { seconds: 0.3, gain: 0.5 }),
      series(0.15, [pluck('G3', { seconds: 0.3 }), pluck('D3', { seconds: 0.55 })]),
    ],
  },
  refusal: {
    level: LEVEL.plain - 1,
    layers: () => [
      series(
        0.11,
        [233, 220].map((hz) => tone(hz, { seconds: 0.13, attack: 0.005, overtones: [0.7, 0.7, 0.3, 0.2] })),
      ),
    ],
  },
} satisfies Recipes;
