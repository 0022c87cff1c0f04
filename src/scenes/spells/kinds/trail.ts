import { mix, noise, overshoot, progress, wave, wrap } from '../../paint/easing.ts';
import { FOXFIRE } from '../palette.ts';
import { flying, type Look, type ViewOf } from '../view.ts';

const FLAME = { artRadius: 14, growsMs: 160, diesMs: 450, sparkMs: 700, sparkPx: 46 };

const paintFlame: Look = ({ pen, now, quality }, { thing, at, ageMs, leftMs }) => {
  const { id, awakened, radius } = thing;
  const own = now + 1000 * noise(id);
  const life = overshoot(progress(ageMs, FLAME.growsMs)) * mix(0.35, 1, progress(leftMs, FLAME.diesMs));
  pen.draw({
    name: awakened ? 'fx/fox_tails' : 'fx/foxfire',
    ...at,
    scale: (life * radius) / FLAME.artRadius,
    scaleX: (id % 2 === 0 ? 1 : -1) * (1 - 0.08 * wave(own, 330)),
    scaleY: 1 + 0.13 * wave(own, 330),
    turn: 0.09 * wave(own, 520),
    alpha: 0.9,
  });
  if (quality === 'low') return;
  const risen = wrap(own / FLAME.sparkMs, 1);
  const spark = { x: at.x + 6 * wave(own, 900), y: at.y - radius - risen * FLAME.sparkPx };
  pen.draw({ name: 'fx/mote', ...spark, tint: FOXFIRE, alpha: 1 - risen });
};

const paintMarble: Look = ({ pen }, { thing, at, ageMs }) => {
  const y = at.y - FLAME.artRadius + 3 * wave(ageMs + 200 * thing.id, 800);
  pen.draw({ name: 'fx/fox_marble', x: at.x, y, scale: overshoot(progress(ageMs, FLAME.growsMs)) });
};

export const trailView: ViewOf<'trail'> = {
  things: { flame: { floor: paintFlame }, dart: { air: flying('fx/fox_spirit') } },
  burst({ x, y, radius }) {
    const size = radius / FLAME.artRadius / 2;
    return [{ name: 'fx/foxfire', x, y, lifeMs: 380, scale: [0.5 * size, size], alpha: 0.7 }];
  },
  variants: { flareDamage: { things: { flame: { floor: paintMarble } } } },
};
