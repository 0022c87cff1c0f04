import { chime, smallGong, thump, wood } from '../synth/instruments.ts';
import { after, series } from '../synth/signal.ts';
import { noise, pluck } from '../synth/sources.ts';
import { LEVEL, type Recipes } from './recipe.ts';

export const ROOM_RULES = {
  ruleStated: {
    level: LEVEL.plain,
    room: 'hall',
    layers: () => [after(0.4, series(0.16, [wood('A4', { seconds: 0.14 }), smallGong('D5', { seconds: 0.6 })]))],
  },
  ruleStep: {
    level: LEVEL.plain,
    room: 'chamber',
    layers: () => [pluck('D5', { seconds: 0.35 }), chime('D6', { seconds: 0.35, gain: 0.4 })],
  },
  ruleWanes: {
    level: LEVEL.plain,
    room: 'chamber',
    layers: () => [
      series(0.13, [wood('A5', { seconds: 0.1 }), wood('A5', { seconds: 0.1 }), wood('G5', { seconds: 0.14 })]),
    ],
  },
  ruleKept: {
    level: LEVEL.strong - 1,
    room: 'hall',
    layers: () => [
      series(0.08, [pluck('G4', { seconds: 0.5 }), pluck('C5', { seconds: 0.5 }), pluck('D5', { seconds: 0.6 })]),
      after(0.24, chime('G5', { seconds: 0.8, gain: 0.7 })),
    ],
  },
  ruleBroken: {
    level: LEVEL.plain,
    room: 'hall',
    layers: () => [
      series(0.18, [pluck('F4', { seconds: 0.4 }), pluck('D4', { seconds: 0.6 })]),
      noise([1800, 500], { seconds: 0.35, gain: 0.4 }),
    ],
  },
  moths: {
    level: LEVEL.plain - 5,
    room: 'hall',
    layers: () => [
      series(0.19, [chime('A5', { seconds: 0.4 }), chime('C6', { seconds: 0.4 }), chime('G5', { seconds: 0.6 })]),
    ],
  },
  mimicSnap: {
    level: LEVEL.strong,
    room: 'chamber',
    layers: () => [
      series(0.09, [wood(520, { seconds: 0.1 }), wood(430, { seconds: 0.1 }), wood(330, { seconds: 0.2 })]),
      after(0.18, thump(110, { seconds: 0.3, gain: 0.6 })),
    ],
  },
} satisfies Recipes;
