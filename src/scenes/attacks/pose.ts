import type { ActorLook, AttackDef } from '../../content/index.ts';
import { type Attack, isStunned } from '../../entities/index.ts';
import { keptIn } from '../../rules/lists.ts';
import { ticks } from '../../rules/units.ts';
import { between, type Pose, partly, pose, sumOf } from '../actors/pose.ts';
import { easeOut, progress, wave } from '../paint/easing.ts';
import { attackViewOf } from './table.ts';
import { type AttackView, DAZED } from './view.ts';

const strikePoses = new WeakMap<ActorLook, Pose>();

export function strikePose(look: ActorLook): Pose {
  return keptIn(strikePoses, look, ({ struck, swell }) =>
    pose({ tilt: 12, stretch: 0.06, turns: { arm: struck, body: 8, hat: -8 }, swells: { arm: swell } }),
  );
}

/** An attack that is being made, with the wind-up that its maker's look has for it, if any. */
export interface Move {
  def: AttackDef;
  windup: ActorLook['windup'] | undefined;
}

export function coiledPose({ raised, swell, windup }: ActorLook, view: AttackView, share: number, ms: number): Pose {
  const stance = view.windupPose(raised, share, ms);
  return view.plainWindup ? stance : sumOf(stance, pose(windup), pose({ swells: { arm: swell } }));
}

function windupOf(look: ActorLook, { def, windup }: Move, share: number, ms: number): Pose {
  return windup ? pose(windup) : coiledPose(look, attackViewOf(def), share, ms);
}

export function blowPose(look: ActorLook, view: AttackView, ms: number): Pose {
  return view.strikePose?.(strikePose(look), ms) ?? strikePose(look);
}

/** Between the shots of a volley it draws back again, so that each can be seen coming. */
function volleyPose(look: ActorLook, move: Move, attack: Attack, ms: number): Pose {
  const { def } = move;
  const blow = blowPose(look, attackViewOf(def), ms);
  if (!def.everyMs || def.count === 1) return blow;
  const gap = ticks(def.everyMs);
  return between(blow, windupOf(look, move, 1, ms), progress((attack.ticks % gap) / gap - 0.3, 0.5));
}

export function monsterAttackPose(look: ActorLook, attack: Attack, move: Move, ms: number): Pose {
  const view = attackViewOf(move.def);
  const share = progress(attack.ticks, Math.max(1, attack.length));
  if (isStunned(attack)) return sumOf(DAZED, pose({ tilt: 4 * wave(ms, 520) }));
  if (attack.phase === 'strike') return volleyPose(look, move, attack, ms);
  if (attack.phase === 'recover') return partly(view.recoverPose ?? blowPose(look, view, 0), 1 - share);
  const tremble = pose({ forward: 1.2 * wave(ms, 70) * progress(share - 0.6, 0.4) });
  return sumOf(partly(windupOf(look, move, share, ms), easeOut(progress(share, 0.35))), tremble);
}
