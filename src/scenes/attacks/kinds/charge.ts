import { pose, runPose, sumOf } from '../../actors/pose.ts';
import { dust } from '../../effects/sprays.ts';
import { wave } from '../../paint/easing.ts';
import { DAZED, type ViewOf } from '../view.ts';

export const chargeView: ViewOf<'charge'> = {
  windupPose(raised, share, ms) {
    const turns = { head: 16, tail: 35, arm: raised / 2, leg_front: 38 * wave(ms, 240), leg_back: 34 };
    return pose({ tilt: 13, lift: 2, stretch: -0.08, forward: -9 * share, turns, swells: { head: 0.22 } });
  },
  strikePose: (_, ms) => sumOf(runPose(ms * 1.8), pose({ tilt: 4, stretch: -0.08, turns: { head: 14 } })),
  recoverPose: DAZED,
  shape: 'lane',
  kicksDust: true,
  particles: (_, feet) => dust(feet, 60),
};
