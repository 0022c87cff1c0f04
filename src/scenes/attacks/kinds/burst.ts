import { scaleOf } from '../../actors/monsterMarks.ts';
import { pose } from '../../actors/pose.ts';
import { paintPuppet } from '../../actors/puppet.ts';
import { sparkles } from '../../effects/sprays.ts';
import { DANGER } from '../../paint/colours.ts';
import { progress, wave } from '../../paint/easing.ts';
import type { ViewOf } from '../view.ts';

/** How wide the drawing of a burst is, from point to point. */
const BURST_ART_PX = 122;

/** How much larger one that bursts grows, and how often it blinks, faster and faster. */
const SWELL = 0.6;
const BLINKS = 5;

export const burstView: ViewOf<'burst'> = {
  windupPose: (_, share, ms) =>
    pose({ stretch: 0.08 * share * wave(ms, 130), swells: { body: 0.1 }, turns: { hat: 14 * wave(ms, 90) } }),
  shape: 'band',

  paintMonster({ pen }, { monster, attack }, puppet) {
    const due = progress(attack.ticks, attack.length);
    const flash = wave(due ** 2, 1 / BLINKS) > 0.3 ? 0.5 : puppet.flash;
    paintPuppet(pen, Object.assign(puppet, { scale: scaleOf(monster) * (1 + SWELL * due), flash }));
  },

  particles(middle, _, { zonePx }) {
    const size = zonePx.w / BURST_ART_PX;
    return [
      { name: 'fx/burst', ...middle, lifeMs: 360, scale: [0.6 * size, size], front: true },
      ...sparkles(middle, DANGER, 10, 100),
    ];
  },
};
