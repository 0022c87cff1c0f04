import { GOLD, PAPER } from '../../paint/colours.ts';
import { mix, progress } from '../../paint/easing.ts';
import { glow } from '../../paint/shapes.ts';
import { SALT } from '../palette.ts';
import type { Look, ViewOf } from '../view.ts';

/** The radii at which these are drawn. */
const ART_RADIUS = { sickle: 14, moon: 35, twins: 22, whirl: 31 };
const SPIN_PER_MS = { sickle: 0.022, moon: 0.013 };
const MOON_GROWS_MS = 160;

/** The smear round it is as wide as what it cuts. */
const paintSickle: Look = ({ pen, quality }, { thing, at, ageMs }) => {
  const { awakened, radius } = thing;
  const size = awakened ? radius * mix(0.4, 1, progress(ageMs, MOON_GROWS_MS)) : radius;
  const turn = ageMs * (awakened ? SPIN_PER_MS.moon : SPIN_PER_MS.sickle);
  if (awakened && quality === 'high') pen.draw(glow(at, { w: 4 * size, h: 4 * size }, GOLD, 0.35));
  pen.draw({ name: 'fx/whirl', ...at, turn, scale: (1.2 * size) / ART_RADIUS.whirl, tint: awakened ? PAPER : SALT });
  if (awakened) pen.draw({ name: 'fx/moon_blade', ...at, turn, scale: size / ART_RADIUS.moon });
  else pen.draw({ name: 'fx/sickle', ...at, turn, scale: size / ART_RADIUS.sickle });
};

const paintTwinSickles: Look = ({ pen }, { thing: { radius }, at, ageMs }) => {
  const turn = ageMs * SPIN_PER_MS.sickle;
  pen.draw({ name: 'fx/whirl', ...at, turn, scale: (1.3 * radius) / ART_RADIUS.whirl, tint: GOLD });
  pen.draw({ name: 'fx/harvest_dance', ...at, turn, scale: radius / ART_RADIUS.twins });
};

export const boomerangView: ViewOf<'boomerang'> = {
  things: { sickle: { air: paintSickle } },
  variants: { rethrown: { things: { sickle: { air: paintTwinSickles } } } },
};
