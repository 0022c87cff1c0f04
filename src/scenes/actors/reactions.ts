import type { Actor } from '../../entities/index.ts';
import { afterglow } from '../paint/easing.ts';
import { hitPose, lungeShare, type Pose, partly, pose, sumOf } from './pose.ts';
import type { ActorTimeline } from './timeline.ts';

const FLASH_MS = 70;
const BRACE_MS = 320;
const BRACED = pose({ stretch: -0.1, forward: -3, turns: { arm: -40, body: -4 } });

/** What a fighter does about the latest blows: reel, brace, or dash in with `strike`. */
export function reactionPose(timeline: ActorTimeline, actor: Actor, strike: Pose, now: number): Pose {
  const lunge = lungeShare(timeline.since(actor, 'lunged', now));
  const braced = partly(BRACED, afterglow(timeline.since(actor, 'braced', now), BRACE_MS));
  const standing = sumOf(hitPose(timeline.since(actor, 'hit', now)), braced);
  return lunge === 0
    ? standing
    : sumOf(standing, pose({ forward: timeline.lungePx(actor) * lunge }), partly(strike, lunge));
}

export function hitFlash(timeline: ActorTimeline, actor: Actor, now: number): number {
  return afterglow(timeline.since(actor, 'flashed', now), FLASH_MS) > 0 ? 0.85 : 0;
}
