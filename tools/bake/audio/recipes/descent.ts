import { saturate } from '../synth/filters.ts';
import { chime, gong, highDrum, lowDrum, metal, scatter, templeBell, thump, wood } from '../synth/instruments.ts';
import { after, type Signal, series } from '../synth/signal.ts';
import { noise, pluck, tone } from '../synth/sources.ts';
import { flute } from '../synth/winds.ts';
import { LEVEL, type Recipes } from './recipe.ts';

const pebble = (hz: number): Signal => wood(hz, { seconds: 0.06 });
const shard = (hz: number): Signal => metal(hz, { seconds: 0.22 });

export const DESCENT = {
  warp: {
    level: LEVEL.plain + 1,
    room: 'hall',
    layers: () => [
      noise([400, 3200, 900], { seconds: 0.45, attack: 0.16, q: 3 }),
      after(0.1, series(0.05, [chime('D5', { gain: 0.4 }), chime('A5', { gain: 0.4 }), chime('D6', { gain: 0.5 })])),
    ],
  },
  sealOpened: {
    level: LEVEL.strong,
    room: 'hall',
    layers: () => [
      scatter([0, 0.05, 0.12, 0.22], 1500, shard),
      after(0.2, series(0.3, [gong('A3', { seconds: 1.4, gain: 0.8 }), gong('D3', { seconds: 2 })])),
    ],
  },
  bossEntrance: {
    level: LEVEL.grand,
    room: 'hall',
    layers: () => [
      ...[0, 0.36, 0.62, 0.8, 0.92].map((time) => after(time, lowDrum('D3', { gain: 0.35 + 0.3 * time }))),
      after(1.04, highDrum('A4', { gain: 0.6 })),
      after(1.04, gong('D3', { seconds: 2.4 })),
      after(1.04, gong('G3', { seconds: 1.8, gain: 0.6 })),
    ],
  },
  bossRoar: {
    level: LEVEL.grand,
    room: 'hall',
    layers: () => [
      saturate(
        tone([95, 150, 130, 75], {
          seconds: 1.3,
          attack: 0.12,
          overtones: [0.9, 0.9, 0.8, 0.7, 0.6, 0.4],
          flutter: { hz: 31, depth: 0.7 },
        }),
        3,
      ),
      noise([500, 1000, 400], { seconds: 1.2, attack: 0.12, q: 2, flutter: { hz: 43, depth: 0.6 } }),
    ],
  },
  bossBroken: {
    level: LEVEL.grand,
    room: 'hall',
    layers: () => [
      thump(85, { seconds: 0.6, gain: 0.7 }),
      noise([2400, 300], { seconds: 0.7 }),
      scatter([0.03, 0.09, 0.18, 0.3, 0.45, 0.62], 1100, shard),
    ],
  },
  shieldBlock: {
    level: LEVEL.plain - 1,
    layers: () => [wood(520, { seconds: 0.1 }), metal(780, { seconds: 0.13, gain: 0.5 })],
  },
  stun: {
    level: LEVEL.plain - 1,
    layers: () => [
      wood(380, { seconds: 0.12 }),
      after(0.06, tone([1250, 1050, 1150, 900], { seconds: 0.5, gain: 0.35, flutter: { hz: 11, depth: 0.8 } })),
    ],
  },
  lanternFlare: {
    level: LEVEL.plain - 4,
    layers: () => [noise([500, 2200], { seconds: 0.22, attack: 0.03 }), after(0.04, pluck('A5', { seconds: 0.4 }))],
  },
  lanternOut: {
    level: LEVEL.plain - 5,
    layers: () => [noise([2000, 600], { seconds: 0.2, attack: 0.01 }), wood(587, { seconds: 0.08, gain: 0.5 })],
  },
  ledgeCrack: {
    level: LEVEL.plain - 1,
    layers: () => [scatter([0, 0.04, 0.11, 0.16, 0.26], 1400, pebble), noise(2600, { seconds: 0.05, gain: 0.6 })],
  },
  stalkSpring: {
    level: LEVEL.plain,
    room: 'chamber',
    layers: () => [
      wood('D4', { seconds: 0.12 }),
      tone([294, 784], { seconds: 0.22, gain: 0.5 }),
      noise([1400, 4200], { seconds: 0.35, attack: 0.04, gain: 0.4, flutter: { hz: 31, depth: 0.6 } }),
    ],
  },
  pageSweep: {
    level: LEVEL.plain,
    room: 'hall',
    layers: () => [noise([1200, 4600, 2200], { seconds: 0.5, attack: 0.12, flutter: { hz: 23, depth: 0.5 } })],
  },
  pageSlap: {
    level: LEVEL.plain,
    room: 'hall',
    layers: () => [thump(110, { seconds: 0.18, gain: 0.6 }), noise([3000, 900], { seconds: 0.12 })],
  },
  ledgeFall: {
    level: LEVEL.plain,
    room: 'chamber',
    layers: () => [
      noise([900, 260], { seconds: 0.6, attack: 0.02, flutter: { hz: 27, depth: 0.7 } }),
      scatter([0, 0.08, 0.19, 0.27, 0.4], 560, pebble),
    ],
  },
  burst: {
    level: LEVEL.plain + 1,
    room: 'chamber',
    layers: () => [thump(130, { seconds: 0.25, gain: 0.6 }), noise([2200, 450], { seconds: 0.4, q: 0.7 })],
  },
  wave: {
    level: LEVEL.plain + 1,
    layers: () => [
      thump(90, { seconds: 0.3, gain: 0.5 }),
      noise([380, 750, 420], { seconds: 0.7, attack: 0.04, flutter: { hz: 19, depth: 0.8 } }),
    ],
  },
  erupt: {
    level: LEVEL.plain,
    layers: () => [noise([260, 520, 1300], { seconds: 0.6, attack: 0.35, flutter: { hz: 27, depth: 0.7 } })],
  },
  column: {
    level: LEVEL.plain + 1,
    layers: () => [thump(120, { seconds: 0.22, gain: 0.5 }), noise([2600, 1100, 500], { seconds: 0.4, attack: 0.01 })],
  },
  parade: {
    level: LEVEL.plain + 1,
    room: 'hall',
    layers: () => [
      thump(170, { seconds: 0.3, gain: 0.4 }),
      tone([440, 587, 523], { seconds: 0.7, attack: 0.08, overtones: [0.8, 0.7, 0.5, 0.3] }),
    ],
  },
  blink: { level: LEVEL.plain, layers: () => [noise([500, 3200, 900], { seconds: 0.35, attack: 0.2, q: 6 })] },
  stair: {
    level: LEVEL.strong,
    room: 'hall',
    layers: () => [
      series(
        0.15,
        [700, 620, 540, 470].map((hz) => wood(hz, { seconds: 0.1 })),
      ),
      after(0.6, templeBell('D3', { seconds: 2.4 })),
      after(0.6, templeBell('F4', { gain: 0.6 })),
    ],
  },
  lordRests: {
    level: LEVEL.grand,
    room: 'hall',
    layers: () => [
      gong('C3', { gain: 0.5 }),
      after(
        0.3,
        series(
          0.36,
          (['G4', 'A4', 'C5'] as const).map((note) => flute(note, { seconds: 0.44 })),
        ),
      ),
      after(1.38, flute('G5', { seconds: 1.1 })),
      after(1.38, series(0.18, [chime('C6', { gain: 0.35 }), chime('G6', { gain: 0.25 })])),
    ],
  },
  cleared: {
    level: LEVEL.grand,
    room: 'hall',
    layers: () => [
      series(
        0.07,
        (['F3', 'C4', 'F4', 'A4', 'C5'] as const).map((note) => pluck(note, { seconds: 1.8 })),
      ),
      series(
        0.22,
        (['C5', 'D5', 'F5', 'G5'] as const).map((note) => flute(note, { seconds: 0.28 })),
      ),
      after(0.88, flute('A5', { seconds: 1.5 })),
      after(0.88, gong('F3', { gain: 0.7 })),
      after(0.88, series(0.16, [chime('F5', { gain: 0.5 }), chime('C6', { gain: 0.4 }), chime('F6', { gain: 0.3 })])),
    ],
  },
} satisfies Recipes;
