import { scatter } from '../synth/instruments.ts';
import { after } from '../synth/signal.ts';
import { noise } from '../synth/sources.ts';
import { bubble } from '../synth/textures.ts';
import { LEVEL, type Recipes } from './recipe.ts';

export const WATERS = {
  tideIn: {
    level: LEVEL.plain - 3,
    room: 'chamber',
    layers: () => [
      noise([320, 1500], { seconds: 1.3, attack: 0.7, flutter: { hz: 7, depth: 0.4 } }),
      after(0.5, scatter([0, 0.14, 0.25, 0.42], 520, bubble)),
    ],
  },
  tideOut: {
    level: LEVEL.plain - 4,
    room: 'chamber',
    layers: () => [noise([2400, 420], { seconds: 1.2, attack: 0.2, flutter: { hz: 19, depth: 0.5 } })],
  },
  splash: {
    level: LEVEL.plain - 1,
    room: 'chamber',
    layers: () => [noise([2800, 900], { seconds: 0.24, q: 0.7 }), scatter([0.02, 0.08, 0.15], 640, bubble)],
  },
} satisfies Recipes;
