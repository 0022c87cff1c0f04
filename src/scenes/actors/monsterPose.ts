import type { ActorLook, MonsterDef } from '../../content/index.ts';
import type { Monster } from '../../entities/index.ts';
import { type Move, monsterAttackPose } from '../attacks/pose.ts';
import { noise, progress, wave } from '../paint/easing.ts';
import { airPose, idlePose, type Pose, partly, pose, REELING, runPose, sumOf } from './pose.ts';

type Gait = MonsterDef['gait'];

const PACES: Partial<Record<Monster['state'], number>> = { walk: 0.6, run: 1 };
const HOVER_PX = { flying: 3, inDuel: 16 };
const CROUCH = pose({ stretch: -0.22, turns: { body: 8, arm: 12 } });
/** A wider jelly rocks less, or its rim would dig into the floor. */
const HOP = { squash: -0.25, stretch: 0.2, fullAtSpeed: 300, rocksFullyPx: 30 };

const WINGS = { beatMs: 340, hardBeatMs: 170, middle: -42, sweep: 48, flared: 60, folded: -28 };
const SHIELD_DOWN = pose({ turns: { shield: 72, arm: 35 } });

/** They flare and shiver before a dive, and are folded in it. */
function wingPose({ attack }: Monster, ms: number): Pose {
  const beat =
    attack?.phase === 'windup'
      ? WINGS.flared + 12 * wave(ms, WINGS.hardBeatMs)
      : WINGS.middle + WINGS.sweep * wave(ms, WINGS.beatMs);
  const turn = attack?.phase === 'strike' ? WINGS.folded : beat;
  return pose({ turns: { wing_front: turn, wing_back: 0.8 * turn } });
}

/** How far above its feet it is drawn: a flier that stands for a duel still keeps off the floor. */
export function hoverOf({ duelist }: Pick<Monster, 'duelist'>, gait: Gait): number {
  if (gait !== 'fly') return 0;
  return duelist ? HOVER_PX.inDuel : HOVER_PX.flying;
}

function gaitPose(monster: Monster, gait: Gait, ms: number): Pose {
  const { body, state, leap, hopRestTicks } = monster;
  const haste = PACES[state] ?? 0;
  const isMoving = haste > 0;
  if (gait === 'fly') {
    const turns = { tail: (14 + 8 * haste) * wave(ms, 700) + 14 * haste, body: 16 * haste };
    return sumOf(
      idlePose(ms),
      wingPose(monster, ms),
      pose({ lift: hoverOf(monster, gait) + 4 * wave(ms, 1400), turns }),
    );
  }
  if (leap && leap.ticks < 0) return CROUCH;
  if (gait === 'hop') {
    if (!body.grounded) return pose({ stretch: HOP.stretch * progress(Math.abs(body.vy), HOP.fullAtSpeed) });
    if (isMoving && hopRestTicks > 0) return pose({ stretch: HOP.squash });
    return sumOf(
      idlePose(ms),
      pose({ stretch: 0.05 * wave(ms, isMoving ? 260 : 900), turns: { head: 8 * haste, hat: -14 * haste } }),
    );
  }
  if (!body.grounded) return airPose(body.vy);
  return isMoving ? runPose(ms, haste) : idlePose(ms);
}

/** A living monster's pose. Each keeps its own time, so that a pack never moves in step. */
export function monsterPose(
  monster: Monster,
  { gait, shield, width }: MonsterDef,
  look: ActorLook,
  move: Move | null,
  now: number,
): Pose {
  const ms = now + noise(monster.id) * 10_000;
  const { state, attack, body } = monster;
  let whole = gaitPose(monster, gait, ms);
  if (attack && move) whole = sumOf(whole, monsterAttackPose(look, attack, move, ms));
  if (state === 'hit') whole = sumOf(whole, partly(REELING, 0.4), pose({ turns: { head: 7 * wave(ms, 420) } }));
  if (shield && (state === 'hit' || attack?.phase === 'recover')) whole = sumOf(whole, SHIELD_DOWN);
  const isWide = gait === 'hop' && body.grounded && width > HOP.rocksFullyPx;
  return isWide ? { ...whole, tilt: (whole.tilt * HOP.rocksFullyPx) / width } : whole;
}
