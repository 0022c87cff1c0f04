import {
  barrelDrum,
  bellCluster,
  chime,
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
import { after, mix, type Signal, series } from '../synth/signal.ts';
import { ease, noise } from '../synth/sources.ts';
import { flute, sustain, WINDS } from '../synth/winds.ts';
import { chimes, strum } from './figures.ts';
import { LEVEL, type Recipes } from './recipe.ts';

function coin(hz: number): Signal {
  return metal(hz, { seconds: 0.13 });
}

/** A blade drawn along a stone. */
function whet(): Signal {
  return noise([2200, 4200], { seconds: 0.12, attack: 0.05, q: 5 });
}

export const REWARDS = {
  // The scale's root, because the mixer raises a streak of them through the scale.
  ember: { level: LEVEL.soft - 1, layers: () => [chime('D5', { seconds: 0.22, attack: 0.004 })] },
  lanternFilled: {
    level: LEVEL.strong - 1,
    room: 'hall',
    layers: () => [
      noise([400, 1600], { seconds: 0.5, attack: 0.12, gain: 0.7 }),
      chimes(0.07, ['A5', 'C6', 'D6', 'A6']),
    ],
  },
  chosen: {
    level: LEVEL.plain + 2,
    room: 'chamber',
    layers: () => [
      thump(180, { seconds: 0.08, gain: 0.6 }),
      strum(0.07, ['G4', 'D5']),
      after(0.07, chime('D6', { gain: 0.25 })),
    ],
  },
  upgrade: {
    level: LEVEL.plain + 2,
    room: 'hall',
    layers: () => [series(0.13, [whet(), whet()]), after(0.3, chimes(0.07, ['A5', 'D6', 'A6']))],
  },
  glint: { level: LEVEL.soft - 1, room: 'chamber', layers: () => [chimes(0.045, ['G6', 'C7'])] },
  // A seal is stamped, and the zither answers upward.
  deedDone: {
    level: LEVEL.grand - 3,
    room: 'hall',
    layers: () => [
      thump(130, { seconds: 0.14, gain: 0.8 }),
      after(0.16, strum(0.09, ['D4', 'G4', 'A4', 'D5'])),
      after(0.52, mix(templeBell('D5', { seconds: 1.2, gain: 0.5 }), chimes(0.08, ['A5', 'D6']))),
    ],
  },
  relic: {
    level: LEVEL.grand - 2,
    room: 'hall',
    layers: () => [
      templeBell('F4', { seconds: 1.6, gain: 0.7 }),
      strum(0.11, ['C4', 'F4', 'G4', 'C5']),
      after(
        0.44,
        mix(
          bellCluster(2800, 0.4),
          flute('F5', { seconds: 0.9, gain: 0.45, bend: (time) => -2 * (1 - ease(time / 0.15)) }),
        ),
      ),
    ],
  },
  // The drums gather speed, the gong falls, and the shawm climbs the whole scale.
  awakening: {
    level: LEVEL.grand + 1,
    room: 'hall',
    layers: () => [
      ...[0, 0.2, 0.36, 0.48, 0.57, 0.64].map((time) =>
        after(time, mix(highDrum('A4', { gain: 0.3 + time / 2 }), smallGong('A5', { seconds: 0.12, gain: time / 2 }))),
      ),
      noise([300, 3200], { seconds: 0.85, attack: 0.68, gain: 0.4 }),
      after(
        0.72,
        mix(gong('D3', { seconds: 2.6 }), barrelDrum(82, { gain: 0.8 }), strum(0.03, ['D3', 'A3', 'D4', 'A4'])),
      ),
      after(
        0.72,
        sustain(WINDS.taepyeongso, [
          { note: 'D5', seconds: 0.3 },
          ...(['F5', 'G5', 'A5', 'C6'] as const).map((note) => ({ note, seconds: 0.12 })),
          { note: 'D6', seconds: 1.1 },
        ]),
      ),
      after(
        1.5,
        mix(smallGong('A5', { seconds: 0.9, gain: 0.5 }), bellCluster(2800, 0.5), chimes(0.09, ['D6', 'A6', 'D7'])),
      ),
    ],
  },
  levelUp: {
    level: LEVEL.grand - 1,
    room: 'hall',
    layers: () => [strum(0.065, ['F4', 'G4', 'A4', 'C5', 'D5', 'F5']), after(0.39, chimes(0.02, ['F5', 'C6', 'F6']))],
  },
  duelWon: {
    level: LEVEL.grand - 1,
    room: 'hall',
    layers: () => [
      series(0.16, [highDrum('A4', { gain: 0.6 }), highDrum('A4', { gain: 0.7 }), lowDrum('D3')]),
      strum(0.16, ['A4', 'C5']),
      after(0.32, mix(strum(0.025, ['D4', 'A4', 'D5']), flute('D5', { seconds: 0.9, gain: 0.45 }))),
    ],
  },
  boxOpen: {
    level: LEVEL.plain + 1,
    room: 'chamber',
    layers: () => [
      series(0.07, [wood(420), wood(310, { seconds: 0.14 })]),
      scatter([0.16, 0.21, 0.29, 0.34], 2100, coin),
    ],
  },
  coins: { level: LEVEL.plain - 1, layers: () => [scatter([0, 0.06, 0.1, 0.17], 2400, coin)] },
  banked: {
    level: LEVEL.strong - 1,
    room: 'chamber',
    layers: () => [
      scatter([0, 0.05, 0.09, 0.12, 0.17, 0.2, 0.25, 0.31], 2000, coin),
      after(0.4, mix(thump(130, { seconds: 0.15, gain: 0.7 }), chimes(0.09, ['C5', 'F5']))),
    ],
  },
} satisfies Recipes;
