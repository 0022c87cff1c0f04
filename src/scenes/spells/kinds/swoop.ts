import { GOLD } from '../../paint/colours.ts';
import { mix, progress, wave } from '../../paint/easing.ts';
import { shatter } from '../bursts.ts';
import { carried, flying, type Look, type ViewOf } from '../view.ts';

/** It swells, and trembles just before it bursts. */
const paintGourd: Look = ({ pen }, { at, ageMs, leftMs }) => {
  const ripe = progress(ageMs, ageMs + leftMs);
  pen.draw({
    name: 'fx/gourd_of_plenty',
    x: at.x,
    y: at.y,
    scale: mix(0.3, 1.1, ripe),
    turn: 0.2 * ripe * ripe * wave(ageMs, 120),
  });
};

export const swoopView: ViewOf<'swoop'> = {
  halo: carried('fx/swallow_flock', -22, -42, 0.7),
  things: { swallow: { air: flying('fx/swallow_flock') }, bomb: { air: paintGourd } },
  burst: shatter('fx/gourd_of_plenty_coin', GOLD, 6),
  variants: {
    gourdRadius: {
      halo: carried('fx/gourd_of_plenty_swallow', -22, -42, 0.7),
      things: { swallow: { air: flying('fx/gourd_of_plenty_swallow') } },
    },
  },
};
