import { metal, scatter, templeBell, thump, wood } from '../synth/instruments.ts';
import { after, mix, type Signal, series } from '../synth/signal.ts';
import { noise, tone } from '../synth/sources.ts';
import { bubble, crackle, growl, throat } from '../synth/textures.ts';
import { sustain, WINDS } from '../synth/winds.ts';
import { LEVEL, type Recipe, type Recipes } from './recipe.ts';

/** Its own cry, over the rush of a spirit leaving that all deaths share. */
function death(cry: () => Signal): Recipe {
  return {
    level: LEVEL.plain,
    layers: () => [
      cry(),
      noise([1300, 500], { seconds: 0.1, gain: 0.5 }),
      after(0.04, noise([900, 2600], { seconds: 0.3, attack: 0.05, q: 4, gain: 0.3 })),
    ],
  };
}

export const MONSTERS = {
  // The only rising, reedy tone: it means that a blow is coming.
  windup: {
    level: LEVEL.plain,
    layers: () => [
      wood(1100, { seconds: 0.04, gain: 0.6 }),
      tone([330, 392, 587], {
        seconds: 0.36,
        attack: 0.2,
        overtones: [0.35, 0.4, 0.1],
        flutter: { hz: 22, depth: 0.5 },
      }),
    ],
  },
  swipe: {
    level: LEVEL.plain - 1,
    layers: () => [
      noise([1300, 320], { seconds: 0.2, attack: 0.025, q: 1.8 }),
      tone([190, 110], { seconds: 0.16, attack: 0.02, gain: 0.35, overtones: [0.8, 0.7, 0.5, 0.3] }),
    ],
  },
  pounce: {
    level: LEVEL.plain - 2,
    layers: () => [
      tone([170, 300, 460], { seconds: 0.2, attack: 0.02, overtones: [0.7, 0.4] }),
      noise([500, 1200], { seconds: 0.2, attack: 0.05, gain: 0.6 }),
    ],
  },
  lob: {
    level: LEVEL.plain - 2,
    layers: () => [
      wood(290, { seconds: 0.07 }),
      bubble(330),
      after(0.04, noise([900, 1700, 1300], { seconds: 0.3, attack: 0.06, q: 9, gain: 0.5 })),
    ],
  },
  bolt: {
    level: LEVEL.plain - 1,
    layers: () => [
      tone([1500, 700, 520], { seconds: 0.25, attack: 0.008, gain: 0.6, flutter: { hz: 36, depth: 0.7 } }),
      noise([2600, 900], { seconds: 0.25, q: 4 }),
    ],
  },
  charge: {
    level: LEVEL.plain,
    layers: () => [
      ...[0, 0.07, 0.2, 0.27, 0.4, 0.47].map((time) =>
        after(time, mix(thump(150, { seconds: 0.06, gain: 0.5 }), wood(430, { gain: 0.6 }))),
      ),
      noise([900, 500], { seconds: 0.25, attack: 0.02, gain: 0.7, flutter: { hz: 50, depth: 0.8 } }),
    ],
  },
  dive: { level: LEVEL.plain - 1, layers: () => [noise([3000, 2200, 700], { seconds: 0.45, attack: 0.15, q: 7 })] },
  summon: {
    level: LEVEL.strong - 2,
    room: 'chamber',
    layers: () => [
      growl([110, 165], 'oo', { seconds: 0.7, attack: 0.3 }),
      scatter([0.2, 0.32, 0.41, 0.48, 0.53], 380, bubble),
    ],
  },
  toll: {
    level: LEVEL.strong,
    room: 'hall',
    layers: () => [templeBell('A3', { seconds: 1.6 }), metal('A4', { seconds: 0.5, gain: 0.5 })],
  },
  horn: {
    level: LEVEL.strong,
    room: 'hall',
    layers: () => [
      sustain(WINDS.nabal, [
        { note: 'D3', seconds: 0.35 },
        { note: 'A3', seconds: 0.85 },
      ]),
    ],
  },
  wail: {
    level: LEVEL.plain,
    room: 'chamber',
    layers: () => [throat([520, 830, 780, 620], 'ee', { seconds: 0.7, attack: 0.15, flutter: { hz: 7, depth: 0.4 } })],
  },
  chain: {
    level: LEVEL.plain,
    layers: () => [
      scatter([0, 0.03, 0.07, 0.1, 0.15, 0.18, 0.24], 2300, (hz) => metal(hz, { seconds: 0.07 })),
      noise([600, 1400, 500], { seconds: 0.3, attack: 0.1 }),
    ],
  },
  scrap: {
    level: LEVEL.plain + 1,
    room: 'chamber',
    layers: () => [
      scatter([0, 0.06, 0.09, 0.2, 0.27, 0.38], 620, (hz) => metal(hz, { seconds: 0.2 })),
      thump(110, { seconds: 0.2, gain: 0.6 }),
    ],
  },
  furnace: {
    level: LEVEL.plain + 1,
    room: 'chamber',
    layers: () => [
      noise([300, 1100, 500], { seconds: 0.7, attack: 0.12 }),
      crackle([2600, 1200], { seconds: 0.7, gain: 0.6 }),
      growl([120, 160, 100], 'oo', { seconds: 0.5, attack: 0.08, gain: 0.5 }),
    ],
  },
  whisper: {
    level: LEVEL.plain,
    room: 'hall',
    layers: () => [
      noise([2800, 1500, 3400], { seconds: 0.6, attack: 0.25, q: 5, flutter: { hz: 9, depth: 0.8 } }),
      throat([220, 175, 147], 'oo', { seconds: 0.7, attack: 0.2, gain: 0.6 }),
    ],
  },
  brush: {
    level: LEVEL.plain,
    room: 'chamber',
    layers: () => [
      noise([900, 3600, 1800], { seconds: 0.3, attack: 0.06, q: 2, flutter: { hz: 60, depth: 0.5 } }),
      after(0.24, wood('A4', { seconds: 0.1, gain: 0.7 })),
    ],
  },
  stamp: {
    level: LEVEL.strong - 1,
    room: 'hall',
    layers: () => [
      thump(95, { seconds: 0.3, gain: 0.7 }),
      series(0.11, [wood('D5', { seconds: 0.1 }), wood('D4', { seconds: 0.2 })]),
    ],
  },
  monsterMend: { level: LEVEL.faint + 2, layers: () => [series(0.08, [bubble(380), bubble(470)])] },
  impDeath: death(() => throat([620, 760, 400], 'ee', { seconds: 0.16, attack: 0.01 })),
  slimeDeath: death(() =>
    mix(
      scatter([0, 0.05, 0.11, 0.15], 340, bubble),
      noise([1500, 400], { seconds: 0.2, q: 4, flutter: { hz: 60, depth: 0.9 } }),
    ),
  ),
  sporeDeath: death(() =>
    mix(wood(520, { seconds: 0.05 }), tone([1100, 1500, 800], { seconds: 0.13, attack: 0.02, gain: 0.5 })),
  ),
  ghostDeath: death(() =>
    throat([700, 1000, 1500], 'oo', { seconds: 0.45, attack: 0.06, flutter: { hz: 12, depth: 0.6 } }),
  ),
  beastDeath: death(() => growl([300, 420, 190], 'ah', { seconds: 0.24, attack: 0.015 })),
  boarDeath: death(() => growl([760, 1150, 980, 600], 'ee', { seconds: 0.26, attack: 0.02 })),
  birdDeath: death(() =>
    series(0.13, [growl([560, 470], 'ah', { seconds: 0.11 }), growl([520, 380], 'ah', { seconds: 0.16, gain: 0.7 })]),
  ),
  bruteDeath: death(() =>
    mix(
      growl([150, 165, 95], 'oh', { seconds: 0.38, attack: 0.03 }),
      after(0.22, thump(110, { seconds: 0.14, gain: 0.4 })),
    ),
  ),
  monsterRise: {
    level: LEVEL.soft,
    room: 'chamber',
    layers: () => [
      noise([200, 700], { seconds: 0.9, attack: 0.4, q: 2.5, flutter: { hz: 17, depth: 0.6 } }),
      tone(['D3', 'F3'], { seconds: 0.9, attack: 0.45, gain: 0.25, overtones: [0.7, 0.6, 0.3] }),
    ],
  },
  puff: {
    level: LEVEL.soft - 1,
    layers: () => [
      noise([1600, 800], { seconds: 0.24, attack: 0.012, q: 0.7 }),
      tone([400, 760], { seconds: 0.035, gain: 0.5 }),
    ],
  },
} satisfies Recipes;
