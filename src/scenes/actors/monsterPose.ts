import type { MonsterDef } from '../../content/index.ts';
import type { Attack, Monster } from '../../entities/index.ts';
import { easeOut, noise, progress, wave } from '../paint/easing.ts';
import { airPose, idlePose, type Pose, partly, pose, REELING, runPose, sumOf } from './pose.ts';

type Gait = MonsterDef['gait'];

const WALK_PACE = 0.6;
const HOVER_PX = { flying: 3, inDuel: 16 };
const CROUCH = pose({ stretch: -0.22, turns: { body: 8, arm: 12 } });
const HOP = { squash: -0.25, stretch: 0.2, fullAtSpeed: 300 };

/** The turn of the attacking arm. Most point forward; one that is carried behind comes over the top. */
const ARMS: Record<string, { raised: number; struck: number }> = { goblin: { raised: 30, struck: 125 } };
const FORWARD_ARM = { raised: -75, struck: 25 };

export function strikePose(kind: string): Pose {
  return pose({ tilt: 12, stretch: 0.06, turns: { arm: (ARMS[kind] ?? FORWARD_ARM).struck, body: 8, hat: -8 } });
}

function windupPose(kind: string, share: number, ms: number): Pose {
  const { raised } = ARMS[kind] ?? FORWARD_ARM;
  const coiled = pose({ tilt: -11, stretch: -0.12 * share, forward: -2, turns: { arm: raised, head: 6, tail: 20 } });
  const tremble = pose({ forward: 1.2 * wave(ms, 70) * progress(share - 0.6, 0.4) });
  return sumOf(partly(coiled, easeOut(progress(share, 0.35))), tremble);
}

function attackPose(kind: string, { phase, ticks, length }: Attack, ms: number): Pose {
  const share = progress(ticks, Math.max(1, length));
  if (phase === 'windup') return windupPose(kind, share, ms);
  return partly(strikePose(kind), phase === 'strike' ? 1 : 1 - share);
}

/** How far above its feet it is drawn: a flier that stands for a duel still keeps off the floor. */
export function hoverOf({ duelist }: Monster, gait: Gait): number {
  if (gait !== 'fly') return 0;
  return duelist ? HOVER_PX.inDuel : HOVER_PX.flying;
}

function gaitPose(monster: Monster, gait: Gait, ms: number): Pose {
  const { body, state, leap, hopRestTicks } = monster;
  const isMoving = state === 'walk' || state === 'run';
  if (gait === 'fly') {
    const turns = { tail: 14 * wave(ms, 700), body: isMoving ? 10 : 0 };
    return sumOf(idlePose(ms), pose({ lift: hoverOf(monster, gait) + 4 * wave(ms, 1400), turns }));
  }
  if (leap && leap.ticks < 0) return CROUCH;
  if (gait === 'hop') {
    if (!body.grounded) return pose({ stretch: HOP.stretch * progress(Math.abs(body.vy), HOP.fullAtSpeed) });
    if (isMoving && hopRestTicks > 0) return pose({ stretch: HOP.squash });
    return sumOf(idlePose(ms), pose({ stretch: 0.05 * wave(ms, isMoving ? 260 : 900) }));
  }
  if (!body.grounded) return airPose(body.vy);
  return isMoving ? runPose(ms, state === 'run' ? 1 : WALK_PACE) : idlePose(ms);
}

/** A living monster's pose. Each keeps its own time, so that a pack never moves in step. */
export function monsterPose(monster: Monster, gait: Gait, now: number): Pose {
  const ms = now + noise(monster.id) * 10_000;
  const moving = gaitPose(monster, gait, ms);
  if (monster.attack) return sumOf(moving, attackPose(monster.kind, monster.attack, ms));
  if (monster.state !== 'hit') return moving;
  return sumOf(moving, partly(REELING, 0.4), pose({ turns: { head: 7 * wave(ms, 420) } }));
}
