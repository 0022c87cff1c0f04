import { saturate } from '../synth/filters.ts';
import { chime, gong, lowDrum, metal, scatter, templeBell, thump, wood } from '../synth/instruments.ts';
import { after, mix, series } from '../synth/signal.ts';
import { ease, noise, tone } from '../synth/sources.ts';
import { flute } from '../synth/winds.ts';
import { LEVEL, type Recipe, type Recipes } from './recipe.ts';

/** Each quarter makes the blow louder, lower and longer, and adds a layer. */
function hurt(quarters: number): Recipe {
  const seconds = 0.1 + 0.13 * quarters;
  const cry = 860 - 90 * quarters;
  return {
    level: LEVEL.strong + 0.2 + 1.4 * quarters,
    room: 'chamber',
    layers: () => {
      // Nothing else in the game is a rough, falling voice, so this cuts through any fight.
      const voice = tone([cry, cry * 0.55], {
        seconds,
        overtones: [0.6, 0.5, 0.2, 0.15],
        flutter: { hz: 42, depth: 0.6 },
      });
      const weights = [
        thump(170 - 22 * quarters, { seconds, gain: 0.5 }),
        noise([1900, 500], { seconds: seconds * 0.7, gain: 0.9 }),
        after(0.07, lowDrum('D2', { seconds, gain: 0.45 })),
        after(0.02, gong('A2', { seconds: 1.4, gain: 0.6 })),
      ];
      return [saturate(mix(voice, ...weights.slice(0, quarters)), 1.3)];
    },
  };
}

export const HERO = {
  jump: {
    level: LEVEL.soft - 1,
    layers: () => [
      noise([500, 1500], { seconds: 0.13, attack: 0.015 }),
      tone([260, 520], { seconds: 0.11, attack: 0.006, gain: 0.5 }),
    ],
  },
  airJump: {
    level: LEVEL.soft,
    layers: () => [
      noise([900, 2600], { seconds: 0.22, attack: 0.03, q: 2, flutter: { hz: 32, depth: 0.6 } }),
      tone([440, 880, 990], { seconds: 0.18, attack: 0.01, gain: 0.35 }),
    ],
  },
  land: {
    level: LEVEL.soft - 2,
    layers: () => [thump(120, { seconds: 0.08, gain: 0.6 }), noise([900, 450], { seconds: 0.1, attack: 0.004 })],
  },
  hurt1: hurt(1),
  hurt2: hurt(2),
  hurt3: hurt(3),
  hurt4: hurt(4),
  spiritHurt: {
    level: LEVEL.strong,
    room: 'hall',
    layers: () => [
      tone([930, 560], { seconds: 0.45, attack: 0.008, overtones: [0, 0.15] }),
      tone([985, 590], { seconds: 0.45, attack: 0.008, gain: 0.7 }),
      noise([3000, 700], { seconds: 0.4, q: 4 }),
    ],
  },
  parry: {
    level: LEVEL.strong - 1,
    room: 'chamber',
    layers: () => [metal('D6', { seconds: 0.38 }), noise(3200, { seconds: 0.03, gain: 0.7 }), wood(520, { gain: 0.5 })],
  },
  heal: {
    level: LEVEL.plain,
    room: 'hall',
    layers: () => [
      series(0.09, [chime('F4', { attack: 0.03 }), chime('C5', { attack: 0.03 }), chime('F5', { attack: 0.04 })]),
    ],
  },
  ward: {
    level: LEVEL.plain,
    room: 'hall',
    layers: () => [
      tone('D4', { seconds: 0.9, attack: 0.18, overtones: [0.5, 0.2], flutter: { hz: 9, depth: 0.35 } }),
      tone('A4', { seconds: 0.9, attack: 0.22, gain: 0.7 }),
      after(0.18, chime('A6', { gain: 0.3 })),
    ],
  },
  shieldBroke: {
    level: LEVEL.strong - 1,
    room: 'chamber',
    layers: () => [
      noise(3000, { seconds: 0.06 }),
      scatter([0, 0.03, 0.08, 0.15, 0.24], 2500, (hz) => metal(hz, { seconds: 0.2 })),
    ],
  },
  cured: {
    level: LEVEL.soft + 1,
    room: 'chamber',
    layers: () => [series(0.1, [chime('G5', { attack: 0.02 }), chime('C6', { attack: 0.02 })])],
  },
  debuff: {
    level: LEVEL.plain,
    room: 'chamber',
    layers: () => [
      tone([415, 392, 294], { seconds: 0.6, attack: 0.05, overtones: [0.3, 0.4], flutter: { hz: 11, depth: 0.7 } }),
      tone([294, 277, 208], { seconds: 0.6, attack: 0.05, gain: 0.6, overtones: [0.4, 0.3] }),
    ],
  },
  death: {
    level: LEVEL.grand,
    room: 'hall',
    layers: () => [
      gong('D2', { seconds: 2.6 }),
      after(0.15, flute('A4', { seconds: 0.45, gain: 0.3 })),
      after(0.5, flute('F4', { seconds: 1.1, gain: 0.3, bend: (time) => -3 * ease((time - 0.3) / 0.5) })),
    ],
  },
  revive: {
    level: LEVEL.grand,
    room: 'hall',
    layers: () => [
      noise([300, 2800], { seconds: 1, attack: 0.45, flutter: { hz: 14, depth: 0.5 } }),
      flute('D5', { seconds: 1.3, gain: 0.5, bend: (time) => -12 * (1 - ease(time / 0.45)) }),
      after(0.45, mix(templeBell('D4', { seconds: 1.6 }), chime('A5', { seconds: 1.2, gain: 0.4 }))),
    ],
  },
} satisfies Recipes;
