/** What the actives and relics do when they land. A horde makes many of these, so most are short, soft and dry. */
import { scatter, thump, wood } from '../synth/instruments.ts';
import { series } from '../synth/signal.ts';
import { noise, tone } from '../synth/sources.ts';
import { arc, crackle, thunder } from '../synth/textures.ts';
import { LEVEL, type Recipes } from './recipe.ts';

export const IMPACTS = {
  paperHit: {
    level: LEVEL.soft,
    layers: () => [noise(1800, { seconds: 0.045 }), tone([900, 480], { seconds: 0.07, gain: 0.6 })],
  },
  gustHit: {
    level: LEVEL.soft,
    layers: () => [noise([750, 380], { seconds: 0.12, attack: 0.005 }), thump(210, { seconds: 0.07, gain: 0.35 })],
  },
  woodHit: {
    level: LEVEL.soft,
    layers: () => [wood('G5', { seconds: 0.1 }), thump(220, { seconds: 0.05, gain: 0.3 })],
  },
  fireHit: {
    level: LEVEL.soft - 3,
    layers: () => [crackle([3800, 2400], { seconds: 0.16 }), noise(700, { seconds: 0.08, attack: 0.01, gain: 0.4 })],
  },
  sparkHit: { level: LEVEL.soft - 2, layers: () => [arc([700, 350], { seconds: 0.09 })] },
  biteHit: {
    level: LEVEL.soft,
    layers: () => [
      series(0.035, [wood(1250, { seconds: 0.03 }), crackle(1100, { seconds: 0.1 })]),
      thump(200, { seconds: 0.07, gain: 0.4 }),
    ],
  },
  beanBounce: {
    level: LEVEL.soft - 3,
    layers: () => [scatter([0, 0.025, 0.06], 2000, (hz) => wood(hz, { seconds: 0.03 }))],
  },
  lightning: { level: LEVEL.soft + 1, layers: () => [noise(3600, { seconds: 0.03, q: 0.5 }), thunder(0.35, 0.9)] },
  blast: {
    level: LEVEL.plain + 1,
    room: 'chamber',
    layers: () => [
      thump(110, { seconds: 0.3, gain: 0.5 }),
      noise([2800, 400], { seconds: 0.35, q: 0.6 }),
      crackle(3000, { seconds: 0.55, attack: 0.1, gain: 0.6 }),
    ],
  },
} satisfies Recipes;
