import type { Particle } from '../../effects/particles.ts';
import { dust, ring } from '../../effects/sprays.ts';
import { PAPER } from '../../paint/colours.ts';
import { shatter } from '../bursts.ts';
import { carried, type Fired, type ViewOf } from '../view.ts';

/** It swings down about the end of its handle, onto where the hero's feet were. */
function pound(name: string) {
  return ({ x, y, side }: Fired): Particle[] => [
    {
      name,
      x: x - 14 * side,
      y: y - 16,
      facing: side,
      lifeMs: 380,
      settleMs: 110,
      scale: [1.2, 1.3],
      turn: [-0.6, 0.9],
    },
    { ...ring({ x, y: y + 14 }, PAPER, 1.5), scaleY: 0.35 },
    ...dust({ x, y: y + 14 }, 40),
  ];
}

export const stompView: ViewOf<'stomp'> = {
  cast: pound('fx/rice_mallet'),
  halo: carried('fx/rice_mallet', -22, -22, 0.6),
  burst: shatter('fx/moon_mortar_cake', PAPER, 9),
  variants: { quake: { cast: pound('fx/moon_mortar'), halo: carried('fx/moon_mortar', -28, -26, 0.65) } },
};
