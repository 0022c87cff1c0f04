import type { Game } from '../../app/game.ts';
import { heroOf } from '../../systems/queries/index.ts';
import { easeOut, progress } from '../paint/easing.ts';
import { between, type Pose, partly, pose, sumOf } from './pose.ts';

/** How one kind of weapon is swung. The rules time the impact; all else is the look. */
export interface Stroke {
  raised: Pose;
  struck: Pose;
  raiseMs: number;
  /** From `raised` to the impact, then held there, then back to rest. */
  cutMs: number;
  holdMs: number;
  backMs: number;
  /** Whole turns of the weapon as it is raised. */
  twirls?: number;
  /** It ends in the floor. */
  isHeavy?: boolean;
  smear: { name: string; lifeMs: number; turn: readonly [number, number] };
}

const STEP_BACK = { leg_front: -10, leg_back: 12 };
const STEP_IN = { leg_front: -32, leg_back: 36, tail: 26, lantern: 30 };
const QUICK = { raiseMs: 200, cutMs: 40, holdMs: 70, backMs: 150 };

const FISTS: Stroke = {
  ...QUICK,
  raised: pose({ forward: -4, stretch: -0.05, turns: { ...STEP_BACK, arm: 115, body: -10, head: 8 } }),
  struck: pose({
    forward: 14,
    turns: { ...STEP_IN, arm: -46, body: 20, head: -14, arm_back: -20 },
    swells: { arm: 0.35 },
  }),
  smear: { name: 'fx/punch', lifeMs: 150, turn: [0, 0] },
};

/** By the item's kind. */
export const STROKES: Record<string, Stroke> = {
  sword: {
    raiseMs: 260,
    cutMs: 50,
    holdMs: 90,
    backMs: 200,
    raised: pose({ stretch: 0.03, forward: -2, turns: { ...STEP_BACK, arm: -58, weapon: -36, body: -10, head: 6 } }),
    struck: pose({
      stretch: -0.06,
      forward: 7,
      turns: { ...STEP_IN, arm: 26, weapon: 14, body: 15, head: -10, arm_back: 14, hat: -3 },
    }),
    smear: { name: 'fx/crescent', lifeMs: 190, turn: [-0.35, 0.12] },
  },
  dagger: {
    ...QUICK,
    raised: pose({ stretch: -0.14, forward: -6, turns: { ...STEP_BACK, arm: 85, weapon: -78, body: 8, head: -6 } }),
    struck: pose({ stretch: -0.1, forward: 17, turns: { ...STEP_IN, arm: -44, weapon: 38, body: 24, head: -18 } }),
    smear: { name: 'fx/thrust', lifeMs: 160, turn: [0, 0] },
  },
  mace: {
    raiseMs: 320,
    cutMs: 60,
    holdMs: 150,
    backMs: 240,
    isHeavy: true,
    raised: pose({ stretch: 0.15, lift: 5, turns: { arm: -78, weapon: 24, body: -6, head: -10, leg_front: -40 } }),
    struck: pose({ stretch: -0.2, forward: 9, turns: { ...STEP_IN, arm: 6, weapon: 38, body: 26, head: -12, hat: 7 } }),
    smear: { name: 'fx/smash', lifeMs: 220, turn: [-0.12, 0] },
  },
  axe: {
    raiseMs: 400,
    cutMs: 70,
    holdMs: 170,
    backMs: 280,
    isHeavy: true,
    raised: pose({ tilt: -9, forward: -3, turns: { leg_front: -26, arm: -82, weapon: -22, body: -16, head: 14 } }),
    struck: pose({
      tilt: 7,
      stretch: -0.1,
      forward: 8,
      turns: { ...STEP_IN, arm: 2, weapon: 32, body: 24, head: -16, arm_back: 26 },
    }),
    smear: { name: 'fx/cleave', lifeMs: 250, turn: [-0.7, 0.1] },
  },
  staff: {
    raiseMs: 400,
    cutMs: 60,
    holdMs: 110,
    backMs: 220,
    twirls: 2,
    raised: pose({ stretch: 0.05, turns: { ...STEP_BACK, arm: -24, weapon: -50, body: -8, head: 5 } }),
    struck: pose({ stretch: -0.14, forward: 9, turns: { ...STEP_IN, arm: -16, weapon: 76, body: 12, head: -9 } }),
    smear: { name: 'fx/sweep', lifeMs: 230, turn: [-0.1, 0.04] },
  },
};

/** A bow is no club: at close quarters its bearer strikes with a fist. */
export function strokeOf(game: Game): Stroke {
  const { mainHand } = heroOf(game).equipment;
  return (mainHand && STROKES[game.content.items.get(mainHand.item).kind]) ?? FISTS;
}

/** `sinceImpactMs` is negative until the blow lands. */
export function swingPose(stroke: Stroke, sinceImpactMs: number): Pose {
  const { raised, struck, raiseMs, cutMs, holdMs, backMs, twirls = 0 } = stroke;
  if (sinceImpactMs >= 0) return partly(struck, 1 - progress(sinceImpactMs - holdMs, backMs));
  if (sinceImpactMs >= -cutMs) return between(raised, struck, progress(sinceImpactMs + cutMs, cutMs));
  const share = progress(sinceImpactMs + cutMs + raiseMs, raiseMs);
  return sumOf(partly(raised, easeOut(share)), pose({ turns: { weapon: -360 * twirls * share } }));
}
