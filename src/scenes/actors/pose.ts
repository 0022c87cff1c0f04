import { DUEL_BLOW_MS } from '../../app/view/impact.ts';
import { closing, easeOut, progress, wave } from '../paint/easing.ts';

/** How a puppet that faces right stands. Angles are degrees, clockwise. Poses add up, and all zeros is the rest pose. */
export interface Pose {
  /** Each part's turn about its own pivot. */
  turns: Record<string, number>;
  /** Added to each part's scale, about its pivot. Its children grow with it. */
  swells: Record<string, number>;
  /** The whole puppet's turn about its feet. */
  tilt: number;
  /** Added to its height's scale; the width gives way, so that its area is kept. */
  stretch: number;
  /** How far it is moved forward and up, in pixels. */
  forward: number;
  lift: number;
}

const IDLE_MS = 1200;
const STRIDE_MS = 360;
const LAG_MS = 80;
const LANDING = { ms: 120, squash: 0.18 };
const HIT_MS = 260;
const BLEND_MS = 28;

/** A pose is never changed once it is made, so poses may share their parts. */
const NONE: Pose['turns'] = {};

export function pose({
  turns = NONE,
  swells = NONE,
  tilt = 0,
  stretch = 0,
  forward = 0,
  lift = 0,
}: Partial<Pose> = {}): Pose {
  return { turns, swells, tilt, stretch, forward, lift };
}

/** Most of what is added to a pose is this, most of the time, and then costs nothing. */
const REST = pose();

function byPart(a: Pose['turns'], shareOfA: number, b: Pose['turns'], shareOfB: number): Pose['turns'] {
  if (b === NONE && (a === NONE || shareOfA === 1)) return a;
  const joined: Pose['turns'] = {};
  for (const part in a) joined[part] = (a[part] ?? 0) * shareOfA;
  for (const part in b) joined[part] = (joined[part] ?? 0) + (b[part] ?? 0) * shareOfB;
  return joined;
}

function weighed(a: Pose, shareOfA: number, b: Pose, shareOfB: number): Pose {
  return {
    turns: byPart(a.turns, shareOfA, b.turns, shareOfB),
    swells: byPart(a.swells, shareOfA, b.swells, shareOfB),
    tilt: a.tilt * shareOfA + b.tilt * shareOfB,
    stretch: a.stretch * shareOfA + b.stretch * shareOfB,
    forward: a.forward * shareOfA + b.forward * shareOfB,
    lift: a.lift * shareOfA + b.lift * shareOfB,
  };
}

export function sumOf(...poses: Pose[]): Pose {
  let sum = REST;
  for (const next of poses) if (next !== REST) sum = sum === REST ? next : weighed(sum, 1, next, 1);
  return sum;
}

export function between(from: Pose, to: Pose, share: number): Pose {
  return weighed(from, 1 - share, to, share);
}

export function partly(whole: Pose, share: number): Pose {
  if (share === 0 || whole === REST) return REST;
  return share === 1 ? whole : between(REST, whole, share);
}

export function idlePose(ms: number): Pose {
  const breath = wave(ms, IDLE_MS);
  const lagging = wave(ms - LAG_MS, IDLE_MS);
  return pose({
    stretch: 0.015 + 0.015 * breath,
    turns: { head: breath, arm: 3 * breath, hat: 1.5 * lagging, tail: 6 * lagging, lantern: 5 * lagging },
  });
}

/** `pace` is 1 for a run and less for a walk, which is slower and takes shorter steps. */
export function runPose(ms: number, pace = 1): Pose {
  const stride = wave(ms * pace, STRIDE_MS);
  const flutter = wave((ms - LAG_MS) * pace, STRIDE_MS / 2);
  const run = pose({
    lift: 3 * Math.abs(stride),
    stretch: 0.08 * Math.abs(stride) - 0.05,
    turns: {
      leg_front: 35 * stride,
      leg_back: -35 * stride,
      body: 10,
      head: -5,
      arm: -10 * stride,
      arm_back: 8 * stride,
      hat: -3 + 2 * flutter,
      tail: 14 + 9 * flutter,
      lantern: 14 + 9 * flutter,
    },
  });
  return partly(run, pace);
}

const RISING = pose({
  stretch: 0.14,
  turns: { leg_front: -42, leg_back: 24, body: 4, arm: -22, tail: -28, hat: 3, lantern: -6 },
});
const FALLING = pose({
  stretch: 0.04,
  turns: { leg_front: -14, leg_back: 30, body: -3, arm: -34, arm_back: 16, tail: 42, hat: -9, lantern: 24 },
});

/** `vy` is in pixels a second, downward. */
export function airPose(vy: number): Pose {
  return between(RISING, FALLING, progress(vy + 350, 700));
}

export function landingPose(sinceMs: number): Pose {
  if (sinceMs >= LANDING.ms) return REST;
  return pose({ stretch: -LANDING.squash * (1 - progress(sinceMs, LANDING.ms)) });
}

export const REELING = pose({ tilt: -16, stretch: -0.08, forward: -4, turns: { head: -10, hat: -12, arm: -20 } });

export function hitPose(sinceMs: number): Pose {
  return partly(REELING, sinceMs < 0 ? 0 : 1 - progress(sinceMs, HIT_MS) ** 2);
}

export const LUNGE = { outMs: DUEL_BLOW_MS, backMs: 320, shortByPx: 54 };

/** How far through a duel's dash a fighter is: quickly out to 1, then back to 0. */
export function lungeShare(sinceMs: number): number {
  return easeOut(progress(sinceMs, LUNGE.outMs)) - progress(sinceMs - LUNGE.outMs, LUNGE.backMs) ** 2;
}

/** Eases a puppet from pose to pose, so that a change of state never snaps. */
export class PoseBlender {
  private shown: { pose: Pose; at: number } | null = null;

  toward(goal: Pose, now: number): Pose {
    const { shown } = this;
    this.shown = { pose: shown ? between(shown.pose, goal, closing(now - shown.at, BLEND_MS)) : goal, at: now };
    return this.shown.pose;
  }
}
