import { pose } from '../../actors/pose.ts';
import { paintArc, type ViewOf } from '../view.ts';

export const pounceView: ViewOf<'pounce'> = {
  windupPose: (raised, share) =>
    pose({ tilt: -4, stretch: -0.16 - 0.18 * share, forward: -2, turns: { arm: raised, head: 6, tail: 45 } }),
  shape: 'spot',
  paintMarks: paintArc,
};
