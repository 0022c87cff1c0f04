import { chime, flute, highDrum, lowDrum, metal, scatter, thump, wood } from '../synth/instruments.ts';
import type { Note } from '../synth/pitch.ts';
import { after, mix, type Signal, series } from '../synth/signal.ts';
import { noise, pluck } from '../synth/sources.ts';
import { LEVEL, type Recipes } from './recipe.ts';

function coin(hz: number): Signal {
  return metal(hz, { seconds: 0.13 });
}

function chimes(step: number, notes: Note[]): Signal {
  return series(
    step,
    notes.map((note) => chime(note)),
  );
}

function strum(step: number, notes: Note[]): Signal {
  return series(
    step,
    notes.map((note) => pluck(note, { seconds: 0.9 })),
  );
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
