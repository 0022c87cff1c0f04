import { type BossState, stanceOf } from '../../../content/index.ts';
import { isStunned, type Monster } from '../../../entities/index.ts';
import { px } from '../../../rules/units.ts';
import type { Stage } from '../../sim.ts';
import { gapTo } from './targets.ts';

export function hasMinions({ place }: Stage, { room }: Monster): boolean {
  for (const other of place.monsters) {
    if (other.source === 'summoned' && other.room === room && other.state !== 'dead') return true;
  }
  return false;
}

const STATES: Record<BossState, (stage: Stage, boss: Monster) => boolean> = {
  always: () => true,
  escorted: hasMinions,
  recovering: (_, { attack }) => attack?.phase === 'recover',
  stunned: (_, { attack }) => isStunned(attack),
  heroAirborne: ({ place }) => !place.avatar.body.grounded,
  heroNear: ({ content, place: { avatar } }, boss) =>
    gapTo(boss, avatar.body.x, avatar.body.y) <= px(content.rules.monsters.bossNearTiles),
};

/** What the hits on a boss's body are multiplied by at this moment; 1 for any other monster. */
export function exposureOf(stage: Stage, monster: Monster): number {
  const stance = stanceOf(stage.content, monster);
  if (!stance) return 1;
  for (const rule of stance.takes) if (STATES[rule.while](stage, monster)) return rule.times;
  return 1;
}
