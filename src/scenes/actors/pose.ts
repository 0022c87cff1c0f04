import { DUEL_BLOW_MS } from '../../app/view/impact.ts';
import { keptIn } from '../../rules/lists.ts';
import { closing, easeOut, progress, wave } from '../paint/easing.ts';

/** How a puppet that faces right stands. Angles are degrees, clockwise. Poses add up, and all zeros is the rest pose. */
export interface Pose {
  /** Each part's turn about its own pivot, in the part's slot. */
  turns: readonly number[];
  /** Added to each part's scale, about its pivot. Its children grow with it. */
  swells: readonly number[];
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

/** A pose as it is written, with its parts by name. */
type Written = Partial<Omit<Pose, 'turns' | 'swells'> & Record<'turns' | 'swells', Record<string, number>>>;

const slots = new Map<string, number>();

/** A part's place in every pose's lists, so that adding poses looks up no names. */
export function slotOf(part: string): number {
  return keptIn(slots, part, () => slots.size);
}

export function turnOf({ turns }: Pose, part: string): number {
  return turns[slotOf(part)] ?? 0;
}

/** A pose is never changed once it is made, so poses may share their parts. */
const NONE: Pose['turns'] = [];

function inSlots(byName: Record<string, number> | undefined): Pose['turns'] {
  if (!byName) return NONE;
  const values: number[] = [];
  for (const part in byName) {
    const slot = slotOf(part);
    while (values.length <= slot) values.push(0);
    values[slot] = byName[part] ?? 0;
  }
  return values;
}

export function pose({ turns, swells, tilt = 0, stretch = 0, forward = 0, lift = 0 }: Written = {}): Pose {
  return { turns: inSlots(turns), swells: inSlots(swells), tilt, stretch, forward, lift };
}

/** Most of what is added to a pose is this, most of the time, and then costs nothing. */
export const REST = pose();

// First, so that the parts of every stride have the first slots and the lists stay short.
const IDLE = {
  still: pose({ stretch: 0.015 }),
  breath: pose({ stretch: 0.015, turns: { head: 1, arm: 3 } }),
  lagging: pose({ turns: { hat: 1.5, tail: 6, lantern: 5 } }),
};
const RUN = {
  lean: pose({ stretch: -0.05, turns: { body: 10, head: -5, hat: -3, tail: 14, lantern: 14 } }),
  /** Either leg's stride is a bounce upward. */
  ahead: pose({ lift: 3, stretch: 0.08, turns: { leg_front: 35, leg_back: -35, arm: -10, arm_back: 8 } }),
  behind: pose({ lift: 3, stretch: 0.08, turns: { leg_front: -35, leg_back: 35, arm: 10, arm_back: -8 } }),
  flutter: pose({ turns: { hat: 2, tail: 9, lantern: 9 } }),
};

function byPart(a: Pose['turns'], shareOfA: number, b: Pose['turns'], shareOfB: number): Pose['turns'] {
  if (b === NONE && (a === NONE || shareOfA === 1)) return a;
  const joined: number[] = [];
  for (let slot = 0; slot < a.length || slot < b.length; slot++) {
    const ofA = slot < a.length ? (a[slot] as number) * shareOfA : 0;
    joined.push(ofA + (slot < b.length ? (b[slot] as number) * shareOfB : 0));
  }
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
  return weighed(weighed(IDLE.still, 1, IDLE.breath, wave(ms, IDLE_MS)), 1, IDLE.lagging, wave(ms - LAG_MS, IDLE_MS));
}

/** `pace` is 1 for a run and less for a walk, which is slower and takes shorter steps. */
export function runPose(ms: number, pace = 1): Pose {
  const stride = wave(ms * pace, STRIDE_MS);
  const flutter = wave((ms - LAG_MS) * pace, STRIDE_MS / 2);
  const striding = weighed(RUN.lean, pace, stride > 0 ? RUN.ahead : RUN.behind, pace * Math.abs(stride));
  return weighed(striding, 1, RUN.flutter, pace * flutter);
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
  return partly(REELING, sinceMs < 0 || sinceMs >= HIT_MS ? 0 : 1 - progress(sinceMs, HIT_MS) ** 2);
}

export const LUNGE = { outMs: DUEL_BLOW_MS, backMs: 320, shortByPx: 54 };

/** How far through a duel's dash a fighter is: quickly out to 1, then back to 0. */
export function lungeShare(sinceMs: number): number {
  if (sinceMs >= LUNGE.outMs + LUNGE.backMs) return 0;
  return easeOut(progress(sinceMs, LUNGE.outMs)) - progress(sinceMs - LUNGE.outMs, LUNGE.backMs) ** 2;
}

/** Eases a puppet from pose to pose, so that a change of state never snaps. */
export class PoseBlender {
  private shown: Pose | null = null;
  private at = 0;

  toward(goal: Pose, now: number): Pose {
    this.shown = this.shown ? between(this.shown, goal, closing(now - this.at, BLEND_MS)) : goal;
    this.at = now;
    return this.shown;
  }
}
