import type { AttackDef } from '../../content/index.ts';
import type { Attack } from '../../entities/index.ts';
import { ticks } from '../../rules/units.ts';
import { easeOut, progress, wave } from '../paint/easing.ts';
import { between, type Pose, partly, pose, runPose, sumOf } from './pose.ts';

interface Arm {
  raised: number;
  struck: number;
}

/** The turn of the attacking arm. Most point forward; one that is carried behind comes over the top. */
const ARMS: Record<string, Arm> = {
  goblin: { raised: 30, struck: 125 },
  orc: { raised: -70, struck: 55 },
  hobgoblin: { raised: 10, struck: -10 },
  wailer: { raised: -32, struck: -6 },
  modified_snail: { raised: -14, struck: 6 },
  ogre: { raised: -140, struck: 0 },
  troll: { raised: -95, struck: 45 },
  orc_warlord: { raised: -75, struck: 60 },
  ogre_warlord: { raised: -80, struck: 62 },
};
const FORWARD_ARM = { raised: -75, struck: 25 };
const DAZED = pose({ tilt: -7, stretch: -0.1, turns: { head: 16, arm: 14, tail: -25 } });

function armOf(kind: string): Arm {
  return ARMS[kind] ?? FORWARD_ARM;
}

export function strikePose(kind: string): Pose {
  return pose({ tilt: 12, stretch: 0.06, turns: { arm: armOf(kind).struck, body: 8, hat: -8 } });
}

export function isWhirl(def: AttackDef): boolean {
  return def.kind === 'swipe' && def.raisedPx > 0;
}

/** It ran into a wall, and the stars are still out. */
export function isStunned(attack: Attack | null): boolean {
  return attack?.phase === 'recover' && attack.ticks < attack.stunTicks;
}

function whirlPose(ms: number): Pose {
  return pose({ stretch: 0.06, turns: { arm: -62 + 12 * wave(ms, 250), body: 3 * wave(ms, 250), head: -8 } });
}

/** Each kind of attack has an outline of its own: low for a charge, flat for a leap, tall for a slam. */
function coiledPose(kind: string, def: AttackDef, share: number, ms: number): Pose {
  const { raised } = armOf(kind);
  if (isWhirl(def)) return whirlPose(ms);
  switch (def.kind) {
    case 'charge': {
      const paw = 38 * wave(ms, 240);
      const turns = { head: 16, tail: 35, arm: raised / 2, leg_front: paw, leg_back: 14 };
      return pose({ tilt: 7, stretch: -0.12, forward: -7 * share, turns });
    }
    case 'pounce':
      return pose({ tilt: -6, stretch: -0.3 * share, forward: -2, turns: { arm: raised, head: 6, tail: 25 } });
    case 'wave':
      return pose({ tilt: -8, stretch: 0.18 * share, turns: { arm: raised, arm_back: 110, head: -10 } });
    case 'summon':
      return pose({ stretch: 0.1 + 0.04 * wave(ms, 200), turns: { arm: raised / 2, arm_back: 130, head: -20 } });
    case 'dive':
      return pose({ tilt: -24, lift: 6 * share, turns: { head: 34, tail: -15 } });
    case 'burst':
      return pose({ stretch: 0.08 * share * wave(ms, 130), turns: { hat: 14 * wave(ms, 90) } });
    default:
      return pose({ tilt: -11, stretch: -0.12 * share, forward: -2, turns: { arm: raised, head: 6, tail: 20 } });
  }
}

function blowPose(kind: string, def: AttackDef, ms: number): Pose {
  if (isWhirl(def)) return whirlPose(ms);
  switch (def.kind) {
    case 'charge':
      return sumOf(runPose(ms * 1.8), pose({ tilt: 4, stretch: -0.08, turns: { head: 14 } }));
    case 'dive':
      return pose({ tilt: 32, stretch: -0.12 });
    case 'wave':
      return sumOf(strikePose(kind), pose({ stretch: -0.22 }));
    default:
      return strikePose(kind);
  }
}

/** Between the shots of a volley it draws back again, so that each can be seen coming. */
function volleyPose(kind: string, def: AttackDef, attack: Attack, ms: number): Pose {
  const blow = blowPose(kind, def, ms);
  if (!('everyMs' in def) || def.count === 1) return blow;
  const gap = ticks(def.everyMs);
  return between(blow, coiledPose(kind, def, 1, ms), progress((attack.ticks % gap) / gap - 0.3, 0.5));
}

export function monsterAttackPose(kind: string, attack: Attack, def: AttackDef, ms: number): Pose {
  const share = progress(attack.ticks, Math.max(1, attack.length));
  if (isStunned(attack)) return sumOf(DAZED, pose({ tilt: 4 * wave(ms, 520) }));
  if (attack.phase === 'strike') return volleyPose(kind, def, attack, ms);
  if (attack.phase === 'recover') return partly(def.kind === 'charge' ? DAZED : blowPose(kind, def, 0), 1 - share);
  const tremble = pose({ forward: 1.2 * wave(ms, 70) * progress(share - 0.6, 0.4) });
  return sumOf(partly(coiledPose(kind, def, share, ms), easeOut(progress(share, 0.35))), tremble);
}
