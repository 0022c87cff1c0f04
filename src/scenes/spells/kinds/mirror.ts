import type { Particle } from '../../effects/particles.ts';
import { GOLD, PAPER } from '../../paint/colours.ts';
import type { Picture } from '../../paint/picture.ts';
import { pieceBetween } from '../lines.ts';
import { type Bolt, carried, type Fired, type OnHero, type ViewOf } from '../view.ts';

/** The length at which a trail is drawn. */
const ART_PX = 48;

/** A shaft of light that widens toward what it dazzles. */
function paintBeam({ pen }: Picture, { from, to, awakened }: Bolt): void {
  const { length, turn } = pieceBetween(from, to);
  const tint = awakened ? GOLD : PAPER;
  pen.draw({ name: 'fx/trail', ...to, turn, scaleX: length / ART_PX, scaleY: 3, tint });
  pen.draw({ name: 'fx/glint', ...to, scale: 1.6, tint });
}

function raised(name: string) {
  return ({ side }: Fired, onHero: OnHero): Particle[] => [
    { name, ...onHero, x: 20 * side, lifeMs: 480, scale: [0.8, 1.25] },
  ];
}

export const mirrorView: ViewOf<'mirror'> = {
  cast: raised('fx/spirit_mirror'),
  halo: carried('fx/spirit_mirror', 24, -16, 0.65),
  paintBolt: paintBeam,
  variants: { allRound: { cast: raised('fx/karma_mirror'), halo: carried('fx/karma_mirror', 0, -58, 0.75) } },
};
