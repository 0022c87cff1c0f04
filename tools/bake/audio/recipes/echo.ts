/** The echo's beat, which is heard all night and so is soft, round and short; and the rare moments of a fight. */

import { filter } from '../synth/filters.ts';
import { chime, metal, scatter, thump, wood } from '../synth/instruments.ts';
import { after, series } from '../synth/signal.ts';
import { noise, pluck, tone } from '../synth/sources.ts';
import { crackle } from '../synth/textures.ts';
import { chimes, strum } from './figures.ts';
import { LEVEL, type Recipes } from './recipe.ts';

/** Each beat is followed by a faint copy of itself. */
const REPEAT = { seconds: 0.15, gain: 0.3 };

export const ECHO = {
  echoPluck: {
    level: LEVEL.soft,
    layers: () =>
      [1, REPEAT.gain].map((gain, nth) =>
        after(nth * REPEAT.seconds, filter(pluck('D4', { seconds: 0.35, gain }), 'low', 1800)),
      ),
  },
  echoChime: {
    level: LEVEL.soft - 2,
    layers: () =>
      [1, REPEAT.gain].map((gain, nth) =>
        after(nth * REPEAT.seconds, chime('D5', { seconds: 0.35, attack: 0.012, gain })),
      ),
  },
  echoRing: {
    level: LEVEL.soft - 2,
    layers: () => [
      noise([450, 1100, 600], { seconds: 0.32, attack: 0.05, q: 2 }),
      tone('D4', { seconds: 0.3, attack: 0.03, gain: 0.3 }),
    ],
  },
  echoBlock: { level: LEVEL.soft - 4, layers: () => [after(0.07, wood('D5', { seconds: 0.09 }))] },
  echoSet: {
    level: LEVEL.plain,
    room: 'hall',
    // It waits for the bell's answer, which comes in the same tick.
    layers: () => [
      after(0.35, strum(0.09, ['D4', 'F4', 'G4', 'A4', 'D5'])),
      after(0.8, chimes(0.15, ['D6', 'D6'], 0.3)),
    ],
  },
  echoFaded: { level: LEVEL.soft + 1, room: 'hall', layers: () => [strum(0.17, ['A4', 'F4', 'D4'])] },
  maskCracked: {
    level: LEVEL.strong - 1,
    room: 'chamber',
    layers: () => [
      series(0.045, [wood(620, { seconds: 0.06 }), wood(430, { seconds: 0.12 })]),
      crackle([3200, 1400], { seconds: 0.22, gain: 0.8 }),
      thump(150, { seconds: 0.14, gain: 0.4 }),
      after(0.12, chimes(0.08, ['A5', 'D6'], 0.5)),
    ],
  },
  dieExploded: {
    level: LEVEL.plain + 1,
    room: 'chamber',
    layers: () => [
      scatter([0, 0.06, 0.11], 1050, (hz) => wood(hz, { seconds: 0.035 })),
      after(0.16, metal('D6', { seconds: 0.4, gain: 0.6 })),
      after(0.16, chimes(0.05, ['D5', 'A5', 'D6'], 0.6)),
    ],
  },
} satisfies Recipes;
