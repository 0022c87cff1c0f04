import { saturate } from '../synth/filters.ts';
import {
  flick,
  gong,
  highDrum,
  lowDrum,
  metal,
  scatter,
  smallGong,
  templeBell,
  thump,
  wood,
} from '../synth/instruments.ts';
import { after, mix, series } from '../synth/signal.ts';
import { ease, noise, pluck } from '../synth/sources.ts';
import { crackle } from '../synth/textures.ts';
import { chimes, strum } from './figures.ts';
import { LEVEL, type Recipes } from './recipe.ts';

export const DUEL = {
  duelStart: {
    level: LEVEL.grand,
    room: 'hall',
    // The bak, the clapper that opens a piece of court music, and then the gong.
    layers: () => [
      scatter([0, 0.008, 0.018], 1200, wood),
      after(0.18, mix(gong('D3', { seconds: 2, attack: 0.015 }), lowDrum('D2'))),
    ],
  },
  turnStart: {
    level: LEVEL.plain - 1,
    room: 'chamber',
    layers: () => [
      pluck('D5', { seconds: 0.6, bend: (time) => -2 * (1 - ease(time / 0.12)) }),
      highDrum('A4', { gain: 0.4 }),
    ],
  },
  turnEnd: {
    level: LEVEL.plain - 1,
    room: 'chamber',
    layers: () => [series(0.11, [highDrum('G4'), lowDrum('A2', { seconds: 0.3, gain: 0.6 })])],
  },
  draw: { level: LEVEL.soft - 1, layers: () => [flick(2400)] },
  deal: {
    level: LEVEL.soft,
    layers: () => [
      series(
        0.07,
        [2000, 2150, 2300, 2450, 2600].map((hz) => flick(hz)),
      ),
    ],
  },
  shuffle: {
    level: LEVEL.soft,
    layers: () => [
      noise([1300, 2500], { seconds: 0.42, attack: 0.2, flutter: { hz: 38, depth: 1 } }),
      after(0.4, series(0.08, [wood(380, { gain: 0.5 }), wood(400, { gain: 0.35 })])),
    ],
  },
  attackPlayed: {
    level: LEVEL.plain - 1,
    layers: () => [
      noise([900, 2400], { seconds: 0.09, attack: 0.05, gain: 0.6 }),
      after(0.06, highDrum('D4', { seconds: 0.08 })),
    ],
  },
  skillPlayed: {
    level: LEVEL.plain - 2,
    layers: () => [flick(1700), after(0.05, pluck('A4', { seconds: 0.3, gain: 0.6 }))],
  },
  powerPlayed: {
    level: LEVEL.plain + 2,
    room: 'hall',
    layers: () => [
      flick(1500, 0.6),
      after(0.05, gong('D4', { seconds: 1, attack: 0.08 })),
      after(0.05, strum(0.05, ['D4', 'A4', 'D5'])),
    ],
  },
  exhaust: {
    level: LEVEL.soft + 1,
    layers: () => [
      crackle(2600, { seconds: 0.4, attack: 0.08 }),
      noise([700, 2400], { seconds: 0.4, attack: 0.1, gain: 0.5 }),
    ],
  },
  energy: {
    level: LEVEL.plain,
    room: 'chamber',
    layers: () => [
      noise([600, 2400], { seconds: 0.18, attack: 0.1, gain: 0.5 }),
      after(0.08, chimes(0.06, ['G5', 'D6'])),
    ],
  },
  rule: {
    level: LEVEL.strong,
    room: 'hall',
    layers: () => [
      series(0.12, [smallGong('A4', { seconds: 0.1 }), smallGong('A4', { seconds: 0.7 })]),
      after(0.12, templeBell('D3', { seconds: 1.5 })),
    ],
  },
  duelHit: {
    level: LEVEL.strong,
    room: 'chamber',
    layers: () => [
      saturate(
        mix(
          thump(125, { seconds: 0.24, gain: 0.7 }),
          noise([2600, 600], { seconds: 0.22 }),
          highDrum('F4', { gain: 0.6 }),
        ),
        1.3,
      ),
    ],
  },
  blockedHit: {
    level: LEVEL.plain + 1,
    room: 'chamber',
    layers: () => [
      metal(440, { seconds: 0.16 }),
      wood(260, { seconds: 0.1, gain: 0.7 }),
      noise(1600, { seconds: 0.03, gain: 0.5 }),
    ],
  },
  blockGained: {
    level: LEVEL.plain,
    room: 'chamber',
    layers: () => [
      noise([600, 1800], { seconds: 0.13, attack: 0.09, q: 4, gain: 0.6 }),
      after(0.09, mix(templeBell('A4', { seconds: 0.4 }), wood(300, { gain: 0.6 }))),
    ],
  },
} satisfies Recipes;
