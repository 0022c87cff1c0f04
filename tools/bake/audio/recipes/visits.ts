/** The places where the hero stops: the village, the pedlar, a campfire, an omen. */
import { chime, metal, thump, wood } from '../synth/instruments.ts';
import { after, mix, type Signal, series } from '../synth/signal.ts';
import { ease, noise, pluck } from '../synth/sources.ts';
import { crackle } from '../synth/textures.ts';
import { flute } from '../synth/winds.ts';
import { chimes, dice, strum } from './figures.ts';
import { LEVEL, type Recipes } from './recipe.ts';

/** The loose iron shears that a toffee pedlar clacks to call his customers. */
const shears = (hz: number): Signal => mix(metal(hz, { seconds: 0.09 }), noise(3400, { seconds: 0.03, gain: 0.6 }));
const DIE_AT_REST = 0.58;

export const VISITS = {
  // The wind bell under a temple's eaves.
  homecoming: {
    level: LEVEL.plain - 1,
    room: 'hall',
    layers: () => [
      chime('G6', { seconds: 1.2 }),
      after(0.3, chime('G6', { seconds: 1, gain: 0.5 })),
      after(0.48, chime('C6', { seconds: 1.2, gain: 0.6 })),
    ],
  },
  greeting: { level: LEVEL.soft + 1, room: 'chamber', layers: () => [strum(0.09, ['C5', 'G5'])] },
  stall: {
    level: LEVEL.plain,
    room: 'chamber',
    layers: () => [0, 0.2, 0.3, 0.5, 0.6].map((time, index) => after(time, shears(index % 2 ? 1480 : 1180))),
  },
  campfire: {
    level: LEVEL.plain - 1,
    room: 'chamber',
    layers: () => [
      crackle(2000, { seconds: 1.5, attack: 0.2 }),
      noise([250, 600, 350], { seconds: 1, attack: 0.25, gain: 0.4 }),
      after(0.2, strum(0.16, ['F3', 'C4', 'A4'], 0.35)),
    ],
  },
  omen: {
    level: LEVEL.plain + 1,
    room: 'hall',
    layers: () => [
      series(0.22, [wood('D5', { seconds: 0.16 }), wood('D5', { seconds: 0.16, gain: 0.6 })]),
      after(0.3, flute('A4', { seconds: 1.2, gain: 0.5, bend: (time) => 3 * ease((time - 0.6) / 0.4) })),
    ],
  },
  rollPassed: {
    level: LEVEL.strong - 1,
    room: 'chamber',
    layers: () => [
      dice(),
      after(DIE_AT_REST, mix(strum(0.07, ['F4', 'C5', 'F5'], 0.7), after(0.14, chimes(0.07, ['C6', 'F6'], 0.4)))),
    ],
  },
  rollFailed: {
    level: LEVEL.strong - 2,
    room: 'chamber',
    layers: () => [
      dice(),
      after(
        DIE_AT_REST,
        series(0.2, [
          pluck('F4', { seconds: 0.3 }),
          mix(
            pluck('D4', { seconds: 0.8, bend: (time) => -5 * ease(time / 0.5) }),
            thump(110, { seconds: 0.2, gain: 0.4 }),
          ),
        ]),
      ),
    ],
  },
} satisfies Recipes;
