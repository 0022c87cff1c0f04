import { centreOf } from '../../../rules/geometry.ts';
import { ticks } from '../../../rules/units.ts';
import { areaAhead } from '../../../rules/zones.ts';
import { pose } from '../../actors/pose.ts';
import { INK } from '../../paint/colours.ts';
import { progress, wave } from '../../paint/easing.ts';
import { glow } from '../../paint/shapes.ts';
import { colourOf, paintBandEdge, paintBandFill, paintFlow } from '../dangerShapes.ts';
import type { ShownAttack, ViewOf } from '../view.ts';

/** The next to set out is shown this long before it does. */
const NOTICE_TICKS = ticks(900);

function nextOf({ zones }: ShownAttack) {
  return zones.find(({ from }) => from >= 0);
}

export const paradeView: ViewOf<'parade'> = {
  windupPose: (raised, _, ms) =>
    pose({
      tilt: 7,
      forward: 6,
      turns: { arm: raised * (0.45 + 0.3 * wave(ms, 320)), arm_back: -50, head: -16, tail: -24 },
    }),
  strikePose: (_, ms) =>
    pose({ stretch: 0.05, turns: { arm: -30 + 14 * wave(ms, 420), head: -10, tail: 12 * wave(ms, 420) } }),

  paintFill(picture, threat) {
    const next = nextOf(threat);
    if (next) paintBandFill(picture, areaAhead(next), next.box.x, threat.tint, 1 - progress(next.from, NOTICE_TICKS));
  },

  /** The lane of the next, and its likeness waiting at the wall. */
  paintMarks(picture, threat) {
    const next = nextOf(threat);
    if (!next) return;
    const lane = areaAhead(next);
    const side = Math.sign(next.velocity.x);
    const { x, y } = centreOf(next.box);
    paintBandEdge(picture, lane, threat.tint);
    paintFlow(picture, lane, x);
    picture.pen.draw({
      name: `fx/${threat.def.look}`,
      x,
      y,
      scaleX: side,
      alpha: 1 - progress(next.from, NOTICE_TICKS),
    });
  },

  hazards: {
    marching: {
      paint({ pen, now }, { id, look, size, blow, motion }, at) {
        const halo = { w: size.w * 2.4, h: size.h * 2.2 };
        const sway = wave(now + id * 130, 360);
        pen.draw(glow(at, halo, INK, 0.8));
        pen.draw(glow(at, halo, colourOf(blow), 0.7));
        pen.draw({ name: `fx/${look}`, x: at.x, y: at.y, scaleX: Math.sign(motion.vx), turn: 0.05 * sway });
      },
    },
  },
};
