import type { Content } from '../../content/index.ts';
import type { Swing } from '../../entities/index.ts';
import { clamp } from '../../rules/geometry.ts';
import { afterglow, easeOut, progress } from '../paint/easing.ts';
import { type Pose, partly, pose, REST, sumOf } from './pose.ts';
import { type Stroke, swingPose } from './strokes.ts';

/** Each cut of a Double Slash is a slash played this much faster. */
const FLURRY_PACE = 2.2;
const BOW = { raiseMs: 220, recoilMs: 160, holdMs: 140, lowerMs: 240 };
const AIMED = pose({
  turns: { arm: -26, weapon: 32, head: 3, leg_front: -14, leg_back: 14 },
  swells: { arm: 0.18, weapon: 0.15 },
});
const DRAWN = pose({ turns: { body: -9, arm: 9, head: 6, arm_back: -14 }, stretch: -0.03, forward: -2 });
const LOOSED = pose({ turns: { body: 6, weapon: 12, hat: -4, tail: 16 }, forward: 2 });

export interface AttackLook {
  pose: Pose;
  /** Negative before the first blow or the draw, 0 until the last blow or the release, and positive after. */
  sinceBlowMs: number;
  /** How far an arrow on the string is drawn, from 0 to 1; null if there is none. */
  drawn: number | null;
}

function shotLook(ms: number, { drawMs, releaseMs }: Content['rules']['combat']['ranged']): AttackLook {
  const raised = easeOut(progress(ms - drawMs + BOW.raiseMs, BOW.raiseMs));
  const lowered = progress(ms - releaseMs - BOW.holdMs, BOW.lowerMs);
  const drawn = ms >= drawMs && ms < releaseMs ? easeOut(progress(ms - drawMs, releaseMs - drawMs)) : null;
  return {
    pose: sumOf(
      partly(AIMED, raised - lowered),
      partly(DRAWN, drawn ?? 0),
      partly(LOOSED, afterglow(ms - releaseMs, BOW.recoilMs)),
    ),
    sinceBlowMs: ms - clamp(ms, drawMs, releaseMs),
    drawn,
  };
}

/** How the hero looks `ms` into a swing, on the timings of the rules. A spoilt swing shows nothing. */
export function attackLook({ rules, abilities }: Content, swing: Swing | null, stroke: Stroke, ms: number): AttackLook {
  if (!swing || swing.spoilt) return { pose: REST, sinceBlowMs: Infinity, drawn: null };
  if (swing.style === 'shot') return shotLook(ms, rules.combat.ranged);
  const isFlurry = swing.style === 'doubleSlash';
  const blows = isFlurry ? abilities.double_slash.strikesMs : [rules.combat.melee.impactMs];
  return {
    pose: sumOf(...blows.map((blow) => swingPose(stroke, (ms - blow) * (isFlurry ? FLURRY_PACE : 1)))),
    sinceBlowMs: ms - clamp(ms, Math.min(...blows), Math.max(...blows)),
    drawn: null,
  };
}
