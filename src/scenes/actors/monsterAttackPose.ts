import type { AttackDef } from '../../content/index.ts';
import type { Attack } from '../../entities/index.ts';
import { ticks } from '../../rules/units.ts';
import { easeOut, progress, wave } from '../paint/easing.ts';
import { habitOf } from './habits.ts';
import { between, type Pose, partly, pose, runPose, sumOf } from './pose.ts';

const DAZED = pose({ tilt: -7, stretch: -0.1, turns: { head: 16, arm: 14, tail: -25 } });

export function strikePose(kind: string): Pose {
  const { struck, swell } = habitOf(kind);
  return pose({ tilt: 12, stretch: 0.06, turns: { arm: struck, body: 8, hat: -8 }, swells: { arm: swell } });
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

/** Each kind of attack has an outline of its own: rump up for a charge, flat for a leap, tall for a slam. */
function stancePose(def: AttackDef, raised: number, share: number, ms: number): Pose {
  switch (def.kind) {
    case 'charge': {
      const turns = { head: 16, tail: 35, arm: raised / 2, leg_front: 38 * wave(ms, 240), leg_back: 34 };
      return pose({ tilt: 13, lift: 2, stretch: -0.08, forward: -9 * share, turns, swells: { head: 0.22 } });
    }
    case 'pounce':
      return pose({ tilt: -4, stretch: -0.16 - 0.18 * share, forward: -2, turns: { arm: raised, head: 6, tail: 45 } });
    case 'wave':
      return pose({ tilt: -8, stretch: 0.26 * share, turns: { arm: raised, arm_back: 110, head: -10 } });
    case 'summon':
      return pose({
        stretch: 0.12 + 0.04 * wave(ms, 200),
        turns: { arm: raised / 5, arm_back: 150, head: -30 },
        swells: { head: 0.25, arm_back: 0.3 },
      });
    case 'dive':
      return pose({ tilt: -34, lift: 8 * share, turns: { head: 48, tail: -25 } });
    case 'burst':
      return pose({ stretch: 0.08 * share * wave(ms, 130), swells: { body: 0.1 }, turns: { hat: 14 * wave(ms, 90) } });
    case 'lob':
      return pose({
        tilt: -21,
        lift: 2,
        stretch: 0.12 * share,
        turns: { arm: raised * 0.6, arm_back: 70, leg_front: -48, tail: 30 },
      });
    case 'bolt':
      return pose({ tilt: -17, forward: -5, turns: { arm: raised * 0.3, arm_back: 95, head: 10, leg_front: -34 } });
    case 'swipe':
      return pose({ tilt: -10, forward: -3, turns: { arm: raised, body: -5, head: 8, tail: 20, leg_front: -26 } });
  }
}

function coiledPose(kind: string, def: AttackDef, share: number, ms: number): Pose {
  if (isWhirl(def)) return whirlPose(ms);
  const { raised, swell, flourish } = habitOf(kind);
  return sumOf(stancePose(def, raised, share, ms), flourish, pose({ swells: { arm: swell } }));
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
