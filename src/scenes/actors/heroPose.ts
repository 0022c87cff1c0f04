import type { Avatar } from '../../entities/index.ts';
import type { Facing } from '../../rules/geometry.ts';
import { easeOut, overshoot, progress, radians, wave } from '../paint/easing.ts';
import { airPose, idlePose, type Pose, partly, pose, REST, runPose, sumOf } from './pose.ts';

const RUNS_ABOVE_SPEED = 20;
/** How long before a blow the hero turns to it, and how long after it turns back. */
const TURNED_MS = { before: 100, after: 200 };
const BED = { liftPx: 15, pillowPx: -18, neckPx: 36 };
const FLIP = { ms: 320, aboutPx: 26 };

const WAKING = { upMs: 260, yawnMs: 620 };
const YAWN = pose({ stretch: 0.12, turns: { arm: -60, arm_back: 50, head: -16, body: -6 } });
/** The robe flies out, and the lantern swings on, as the hero digs in a heel to turn. */
const SKID = pose({
  tilt: 12,
  stretch: -0.08,
  turns: { leg_back: 38, leg_front: -6, hat: -8, tail: -30, lantern: -35 },
});
const TUCKED = pose({ stretch: -0.1, turns: { leg_front: -70, leg_back: -45, body: 20, arm: 30 } });
export const FALLEN = pose({
  tilt: -84,
  lift: 9,
  forward: 12,
  turns: { hat: -30, arm: 50, weapon: 40, arm_back: 100, head: -12, leg_front: -30 },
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

/** Springs up from `lying`, and stretches. */
export function wakingPose(sinceMs: number, lying: Pose): Pose {
  if (sinceMs >= WAKING.yawnMs) return REST;
  const yawn = Math.sin(Math.PI * progress(sinceMs, WAKING.yawnMs));
  return sumOf(partly(lying, 1 - overshoot(progress(sinceMs, WAKING.upMs) ** 2)), partly(YAWN, yawn));
}

/** Still sliding one way, and already steering the other. */
export function isSkidding({ body, steering }: Avatar): boolean {
  return body.grounded && body.vx * steering.move < -RUNS_ABOVE_SPEED;
}

export function isRunning({ body }: Avatar): boolean {
  return body.grounded && Math.abs(body.vx) > RUNS_ABOVE_SPEED;
}

export function movingPose(avatar: Avatar, now: number): Pose {
  if (!avatar.body.grounded) return airPose(avatar.body.vy);
  if (isSkidding(avatar)) return SKID;
  return isRunning(avatar) ? runPose(now) : idlePose(now);
}

/** The hero turns to the blow only for the cut itself, so that running away never looks like running backwards. */
export function facingOf({ facing, swing }: Pick<Avatar, 'facing' | 'swing'>, sinceImpactMs: number): Facing {
  return swing && sinceImpactMs > -TURNED_MS.before && sinceImpactMs < TURNED_MS.after ? swing.side : facing;
}

/** The air jump's somersault, about the waist. */
export function flipPose(sinceMs: number): Pose {
  if (sinceMs >= FLIP.ms) return REST;
  const tilt = 360 * easeOut(progress(sinceMs, FLIP.ms));
  const turn = radians(tilt);
  const rolled = pose({ tilt, forward: -FLIP.aboutPx * Math.sin(turn), lift: FLIP.aboutPx * (1 - Math.cos(turn)) });
  return sumOf(rolled, partly(TUCKED, Math.sin(turn / 2)));
}
