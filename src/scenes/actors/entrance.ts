import type { ActorLook } from '../../content/index.ts';
import { type Monster, middleOf } from '../../entities/index.ts';
import { INK } from '../paint/colours.ts';
import { easeOut, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fill, glow } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';
import { paintRising } from './inkwork.ts';
import { partly, pose, runPose, sumOf } from './pose.ts';
import { type Puppet, paintPuppet, paintShadow } from './puppet.ts';

/** In shares of the entrance: it has arrived by the first, and roars for the rest. */
const ARRIVES = 0.55;
const DARK = { alpha: 0.5, fades: 0.15 };
const FROM_PX = { above: 460, aside: 330, likenesses: 260 };
const LIKENESSES = 6;
const ROAR = pose({
  tilt: -9,
  stretch: 0.14,
  turns: { arm: -55, arm_back: 110, head: -18, tail: 24 },
  swells: { head: 0.14 },
});
const SQUASH = pose({ stretch: -0.4 });

/** `come` goes from 0 to 1. */
type Arrival = (picture: Picture, boss: Monster, puppet: Puppet, come: number) => void;

const ARRIVALS: Record<ActorLook['entrance'], Arrival> = {
  rises: paintRising,

  drops({ pen }, { size }, puppet, come) {
    const fallen = progress(come - 0.4, 0.35) ** 2;
    const { x, y } = puppet.feet;
    const squash = partly(SQUASH, Math.sin(Math.PI * progress(come - 0.75, 0.25)));
    paintShadow(pen, puppet.feet, size.w * 1.4 * come);
    if (fallen > 0)
      paintPuppet(pen, {
        ...puppet,
        feet: { x, y: y - FROM_PX.above * (1 - fallen) },
        pose: sumOf(puppet.pose, squash),
      });
  },

  strides({ pen, now }, _, puppet, come) {
    const feet = { x: puppet.feet.x - puppet.facing * FROM_PX.aside * (1 - come), y: puppet.feet.y };
    paintPuppet(pen.faded(progress(come, 0.2)), { ...puppet, feet, pose: runPose(now * 0.6, 0.8), ink: 1 - come ** 2 });
  },

  gathers({ pen }, _, puppet, come) {
    const { x, y } = puppet.feet;
    const out = FROM_PX.likenesses * (1 - come ** 2);
    for (const nth of span(0, LIKENESSES)) {
      const turn = 2 * Math.PI * (nth / LIKENESSES + come / 3);
      const feet = { x: x + out * Math.cos(turn), y: y - 0.3 * out * (1 + Math.sin(turn)) };
      paintPuppet(pen.faded(0.4 * progress(come, 0.3)), { ...puppet, feet });
    }
    paintPuppet(pen.faded(come ** 4), puppet);
  },
};

/** The room darkens behind a boss, which arrives in its own way and roars. `share` goes from 0 to 1. */
export function paintEntrance(picture: Picture, boss: Monster, look: ActorLook, puppet: Puppet, share: number): void {
  const { pen, view, now, comfort } = picture;
  const shown = progress(share, DARK.fades) * progress(1 - share, DARK.fades);
  const roar = Math.sin(Math.PI * easeOut(progress(share - ARRIVES, 1 - ARRIVES)));
  const middle = middleOf(puppet.feet, boss.size);
  pen.draw(fill(view, INK, DARK.alpha * shown));
  pen.draw(glow(middle, { w: 620, h: 520 }, look.light, shown * (0.5 + (comfort.noFlashes ? 0 : 0.5 * roar))));
  pen.draw({ name: 'fx/rays', ...puppet.feet, scale: 4, tint: look.light, alpha: 0.6 * roar });
  if (share < ARRIVES) {
    ARRIVALS[comfort.reducedMotion ? 'rises' : look.entrance](picture, boss, puppet, share / ARRIVES);
    return;
  }
  const shudder = pose({ forward: comfort.reducedMotion ? 0 : 1.5 * roar * wave(now, 70) });
  paintPuppet(pen, { ...puppet, pose: sumOf(puppet.pose, partly(ROAR, roar), shudder) });
}
