import type { Actor } from '../../entities/index.ts';
import { afterglow } from '../paint/easing.ts';
import type { Cues } from './cues.ts';
import { hitPose, lungeShare, type Pose, partly, pose, sumOf } from './pose.ts';

const FLASH_MS = 70;
const BRACE_MS = 320;
const BRACED = pose({ stretch: -0.1, forward: -3, turns: { arm: -40, body: -4 } });

/** What a fighter does about the latest blows: reel, brace, or dash in with `strike`. */
export function reactionPose(cues: Cues, actor: Actor, strike: Pose, now: number): Pose {
  const lunge = lungeShare(cues.since(actor, 'lunged', now));
  return sumOf(
    hitPose(cues.since(actor, 'hit', now)),
    partly(BRACED, afterglow(cues.since(actor, 'braced', now), BRACE_MS)),
    partly(pose({ forward: cues.lungePx(actor) }), lunge),
    partly(strike, lunge),
  );
}

export function hitFlash(cues: Cues, actor: Actor, now: number): number {
  return afterglow(cues.since(actor, 'flashed', now), FLASH_MS) > 0 ? 0.85 : 0;
}
