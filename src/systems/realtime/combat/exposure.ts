import { type BossState, type Stance, stanceOf } from '../../../content/index.ts';
import { isStunned, type Monster } from '../../../entities/index.ts';
import { px, ticks } from '../../../rules/units.ts';
import type { Stage } from '../../sim.ts';
import { heldStatus } from './statuses.ts';
import { gapTo } from './targets.ts';

export function hasMinions({ place }: Stage, { room }: Monster): boolean {
  for (const other of place.monsters) {
    if (other.source === 'summoned' && other.room === room && other.state !== 'dead') return true;
  }
  return false;
}

export function isFacedByHero({ place: { avatar } }: Stage, { body }: Monster): boolean {
  return (body.x - avatar.body.x) * avatar.facing >= 0;
}

function isFullGrown({ content }: Stage, boss: Monster): boolean {
  const { height } = content.monsters.get(boss.kind);
  return (stanceOf(content, boss)?.sizes ?? []).every(({ times }) => boss.size.h >= height * times);
}

const STATES: Record<BossState, (stage: Stage, boss: Monster) => boolean> = {
  always: () => true,
  escorted: hasMinions,
  recovering: (_, { attack }) => attack?.phase === 'recover',
  stunned: (_, { attack }) => isStunned(attack),
  burning: ({ content }, boss) => heldStatus(boss, content.rules.monsters.fireStatus) !== undefined,
  fullGrown: isFullGrown,
  watched: isFacedByHero,
  echoNew: ({ content, world: { run } }) =>
    run !== null && run.echo.ageTicks < ticks(content.rules.monsters.bossNewEchoMs),
  heroAirborne: ({ place }) => !place.avatar.body.grounded,
  heroNear: ({ content, place: { avatar } }, boss) =>
    gapTo(boss, avatar.body.x, avatar.body.y) <= px(content.rules.monsters.bossNearTiles),
};

export function isInState(stage: Stage, boss: Monster, state: BossState): boolean {
  return STATES[state](stage, boss);
}

export function multiplierNow(stage: Stage, boss: Monster, multipliers: Stance['takes']): number {
  for (const rule of multipliers) if (isInState(stage, boss, rule.while)) return rule.times;
  return 1;
}

/** What the hits on a boss's body are multiplied by at this moment; 1 for any other monster. */
export function exposureOf(stage: Stage, monster: Monster): number {
  const stance = stanceOf(stage.content, monster);
  return stance ? multiplierNow(stage, monster, stance.takes) : 1;
}
