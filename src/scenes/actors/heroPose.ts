import type { Avatar } from '../../entities/index.ts';
import type { Facing } from '../../rules/geometry.ts';
import { easeOut, progress, radians, wave } from '../paint/easing.ts';
import { airPose, between, idlePose, type Pose, partly, pose, runPose } from './pose.ts';

const RUNS_ABOVE_SPEED = 20;
/** The cut ends at the impact. */
const SWING = { raiseMs: 260, cutMs: 50, holdMs: 90, backMs: 200 };
const BED = { liftPx: 15, pillowPx: -18, neckPx: 36 };
const FLIP = { ms: 320, aboutPx: 26 };

const RAISED = pose({ turns: { arm: -44, weapon: -20, body: -7, head: 4 }, stretch: 0.03 });
export const CUT = pose({
  turns: { arm: 26, weapon: 34, body: 12, head: -8, arm_back: 14, tail: 20, hat: -3 },
  stretch: -0.05,
  forward: 4,
});
export const FALLEN = pose({
  tilt: -84,
  lift: 7,
  turns: { hat: -30, arm: 90, arm_back: 100, head: -12, leg_front: -20 },
});

/** On its back with its head on the pillow, whatever its height. */
export function sleepingPose(now: number, heightScale: number): Pose {
  const turns = { arm: 62, arm_back: -30, head: 10 + 2 * wave(now, 2700), tail: -50 };
  return pose({
    tilt: -90,
    lift: BED.liftPx + 0.5 * wave(now, 2700),
    forward: BED.pillowPx + BED.neckPx * heightScale,
    turns,
  });
}

export function movingPose({ body }: Avatar, now: number): Pose {
  if (!body.grounded) return airPose(body.vy);
  return Math.abs(body.vx) > RUNS_ABOVE_SPEED ? runPose(now) : idlePose(now);
}

/** `sinceImpactMs` is negative until the blade lands. */
export function swingPose(sinceImpactMs: number): Pose {
  const { raiseMs, cutMs, holdMs, backMs } = SWING;
  if (sinceImpactMs < -cutMs) return partly(RAISED, easeOut(progress(sinceImpactMs + cutMs + raiseMs, raiseMs)));
  if (sinceImpactMs < 0) return between(RAISED, CUT, progress(sinceImpactMs + cutMs, cutMs));
  return partly(CUT, 1 - progress(sinceImpactMs - holdMs, backMs));
}

/** The hero turns to the blow only for the cut itself, so that running away never looks like running backwards. */
export function facingOf({ facing, swing }: Pick<Avatar, 'facing' | 'swing'>, sinceImpactMs: number): Facing {
  return swing && sinceImpactMs > -2 * SWING.cutMs && sinceImpactMs < SWING.backMs ? swing.side : facing;
}

/** The air jump's somersault, about the waist. */
export function flipPose(sinceMs: number): Pose {
  if (sinceMs >= FLIP.ms) return pose();
  const tilt = 360 * easeOut(progress(sinceMs, FLIP.ms));
  const turn = radians(tilt);
  return pose({ tilt, forward: -FLIP.aboutPx * Math.sin(turn), lift: FLIP.aboutPx * (1 - Math.cos(turn)) });
}
