import { wood } from '../synth/instruments.ts';
import { after } from '../synth/signal.ts';
import { noise, tone } from '../synth/sources.ts';
import { LEVEL, type Recipes } from './recipe.ts';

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
  monsterStrike: {
    level: LEVEL.plain - 1,
    layers: () => [
      noise([1300, 320], { seconds: 0.2, attack: 0.025, q: 1.8 }),
      tone([190, 110], { seconds: 0.16, attack: 0.02, gain: 0.35, overtones: [0.8, 0.7, 0.5, 0.3] }),
    ],
  },
  monsterDeath: {
    level: LEVEL.plain,
    layers: () => [
      tone([620, 240, 150], { seconds: 0.13, gain: 0.8, overtones: [0.3] }),
      noise([1300, 500], { seconds: 0.1, gain: 0.7 }),
      after(0.04, noise([900, 2600], { seconds: 0.3, attack: 0.05, q: 4, gain: 0.4 })),
    ],
  },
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
