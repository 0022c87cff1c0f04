import type { BehaviorTest } from '../../../content/index.ts';
import type { Monster } from '../../../entities/index.ts';
import { px, ticks } from '../../../rules/units.ts';
import type { Play, Seen, Stage } from '../../sim.ts';
import { isFacedByHero } from '../combat/index.ts';
import { aimAtHero, distanceToHero, mayAttack } from './attacking.ts';

export function isDownToLastFew({ content, world }: Seen): boolean {
  const encounter = world.place?.encounter;
  return encounter ? encounter.monsters.length <= content.rules.monsters.lastFew : false;
}

/** The last few of a sealed room's pack stop fleeing, and are pointed out. */
export function isOneOfLastFew(stage: Stage, monster: Monster): boolean {
  return isDownToLastFew(stage) && stage.place.encounter?.monsters.includes(monster.id) === true;
}

export function isNearHero(play: Play, monster: Monster, tiles: number): boolean {
  return distanceToHero(play, monster) <= px(tiles);
}

/** The pack of a sealed room always is, however large the room. */
export function isAwareOfHero(play: Play, monster: Monster): boolean {
  if (monster.provoked || play.place.encounter?.room === monster.room) return true;
  return isNearHero(play, monster, play.content.monsters.get(monster.kind).chaseRange);
}

function wasWithin({ world }: Play, tick: number | null, ms: number): boolean {
  return tick !== null && world.tick - tick < ticks(ms);
}

export function holds(play: Play, monster: Monster, condition: BehaviorTest): boolean {
  switch (condition.is) {
    case 'awareOfHero':
      return isAwareOfHero(play, monster);
    case 'readyToAttack':
      return mayAttack(play, monster) && aimAtHero(play, monster) !== null;
    case 'inAttackRange':
      return aimAtHero(play, monster) !== null;
    case 'oneOfLastFew':
      return isOneOfLastFew(play, monster);
    case 'facedByHero':
      return isFacedByHero(play, monster);
    case 'nearHero':
      return isNearHero(play, monster, condition.tiles);
    case 'freshlyHurt':
      return wasWithin(play, monster.hurtAtTick, condition.withinMs);
    case 'justAttacked':
      return wasWithin(play, monster.attackedAtTick, condition.withinMs);
  }
}
