import type { Particle } from '../../effects/particles.ts';
import { wave } from '../../paint/easing.ts';
import type { Picture } from '../../paint/picture.ts';
import { type Fired, heroShownAt, type OnHero, type ViewOf } from '../view.ts';

/** How far the drawings reach at their own size. */
const ART_REACH = 96;
const HAT = { abovePx: 36, scale: 0.26, turnMs: 700 };

function nameOf(awakened: boolean): string {
  return awakened ? 'fx/twelve_fathoms' : 'fx/ribbon_hat';
}

function whip({ reach, side, awakened }: Fired, onHero: OnHero): Particle[] {
  const size = reach / ART_REACH;
  // The long one reels in, so it is seen to close.
  const scale = awakened ? ([size, 0.6 * size] as const) : ([0.6 * size, size] as const);
  return [
    { name: nameOf(awakened), ...onHero, facing: side, lifeMs: 420, scale, scaleY: 1 / size, turn: [-0.1, 0.06] },
  ];
}

/** While it is ready, it twirls over the hero's hat. */
function paintTwirl(picture: Picture, { awakened }: { awakened: boolean }): void {
  const { x, y } = heroShownAt(picture);
  const turn = 0.25 * wave(picture.now, HAT.turnMs);
  picture.pen.draw({ name: nameOf(awakened), x, y: y - HAT.abovePx, scale: HAT.scale, scaleY: 1.4, turn });
}

export const lashView: ViewOf<'lash'> = { cast: whip, halo: { air: paintTwirl } };
