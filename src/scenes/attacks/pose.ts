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

export function coiledPose({ raised, swell, windup }: ActorLook, view: AttackView, share: number, ms: number): Pose {
  const stance = view.windupPose(raised, share, ms);
  return view.plainWindup ? stance : sumOf(stance, pose(windup), pose({ swells: { arm: swell } }));
}

export function blowPose(look: ActorLook, view: AttackView, ms: number): Pose {
  return view.strikePose?.(strikePose(look), ms) ?? strikePose(look);
}

/** Between the shots of a volley it draws back again, so that each can be seen coming. */
function volleyPose(look: ActorLook, def: AttackDef, attack: Attack, ms: number): Pose {
  const view = attackViewOf(def);
  const blow = blowPose(look, view, ms);
  if (!def.everyMs || def.count === 1) return blow;
  const gap = ticks(def.everyMs);
  return between(blow, coiledPose(look, view, 1, ms), progress((attack.ticks % gap) / gap - 0.3, 0.5));
}

export function monsterAttackPose(look: ActorLook, attack: Attack, def: AttackDef, ms: number): Pose {
  const view = attackViewOf(def);
  const share = progress(attack.ticks, Math.max(1, attack.length));
  if (isStunned(attack)) return sumOf(DAZED, pose({ tilt: 4 * wave(ms, 520) }));
  if (attack.phase === 'strike') return volleyPose(look, def, attack, ms);
  if (attack.phase === 'recover') return partly(view.recoverPose ?? blowPose(look, view, 0), 1 - share);
  const tremble = pose({ forward: 1.2 * wave(ms, 70) * progress(share - 0.6, 0.4) });
  return sumOf(partly(coiledPose(look, view, share, ms), easeOut(progress(share, 0.35))), tremble);
}
