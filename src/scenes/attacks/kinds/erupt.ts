import { boxAround } from '../../../rules/geometry.ts';
import { TICK_MS } from '../../../rules/units.ts';
import { pose } from '../../actors/pose.ts';
import { easeOut, progress, wave } from '../../paint/easing.ts';
import { glow } from '../../paint/shapes.ts';
import { colourOf, paintSill } from '../dangerShapes.ts';
import type { ViewOf } from '../view.ts';

/** A column's drawing stands on its origin, and is stretched from this size to its zone. */
const COLUMN_ART = { w: 64, h: 128 };
const RISE_MS = 70;

export const eruptView: ViewOf<'erupt'> = {
  windupPose: (raised, share, ms) =>
    pose({
      lift: 16 * share,
      stretch: 0.1 + 0.03 * wave(ms, 160),
      turns: { arm: raised * 1.2, arm_back: 130, head: -22, tail: 38 },
      swells: { tail: 0.2 * share },
    }),
  strikePose: () => pose({ stretch: -0.12, turns: { arm: 12, arm_back: 40, head: 10, tail: -20 } }),
  shape: 'spot',
  // Once it is called, each column shows its own zone.
  opacityInStrike: 0,
  pipHeight: 1.2,

  hazards: {
    brewing: { due: ({ ticksLeft, motion }) => 1 - ticksLeft / motion.warnTicks, paint() {} },
    column: {
      paint({ pen, now }, { id, look, size, blow, motion, ticksLeft }, at) {
        const risen = easeOut(progress((motion.lastsTicks - ticksLeft + 1) * TICK_MS, RISE_MS));
        const scaleY = (risen * size.h * (1.04 + 0.04 * wave(now + id * 90, 260))) / COLUMN_ART.h;
        pen.draw(glow(at, { w: size.w * 2.2, h: size.h * 1.5 }, colourOf(blow), 0.6));
        pen.draw({ name: `fx/${look}`, x: at.x, y: at.y + size.h / 2, scaleX: size.w / COLUMN_ART.w, scaleY });
        paintSill(pen, boxAround(at, size), colourOf(blow));
      },
    },
  },
};
