import type { EventOf } from '../../../entities/index.ts';
import { hitChance } from '../../../rules/dice.ts';
import { killXp } from '../../../rules/experience.ts';
import { levelAtDepth } from '../../../rules/monsterStats.ts';
import { statsNow } from '../../home/hero/index.ts';
import type { Stage } from '../../sim.ts';
import { aimOf } from './aim.ts';
import { healthAt } from './spawn.ts';

/** A kind of monster as it would be met where the hero stands. The chances are from 0 to 1. */
export interface BestiaryEntry {
  id: string;
  level: number;
  guard: number;
  health: number;
  attackBonus: number;
  xp: number;
  chanceToHit: number;
  chanceToBeHit: number;
}

export function meetMonster({ world: { home } }: Stage, { monster }: { monster: string }): void {
  if (!home.met.includes(monster)) home.met.push(monster);
}

export function meetLineup(stage: Stage, { monsters }: EventOf<'duelStarted'>): void {
  for (const { id, kind } of stage.place.monsters) if (monsters.includes(id)) meetMonster(stage, { monster: kind });
}

export function describeMonster(stage: Stage, id: string): BestiaryEntry {
  const { content, place } = stage;
  const { combat, monsters: rules } = content.rules;
  const def = content.monsters.get(id);
  const stats = statsNow(stage);
  const level = levelAtDepth(def.level, place.depth, rules.depth);
  const attackBonus = aimOf(stage, def, level, place.avatar.body);
  return {
    id,
    level,
    guard: def.guard,
    health: healthAt(content, def, level, !place.land && !content.bosses.has(id)),
    attackBonus,
    xp: killXp(level, def.guard, rules.killXp),
    chanceToHit: hitChance(stats.attackBonus, def.guard, combat.maxRerolls),
    chanceToBeHit: hitChance(attackBonus, stats.guard, combat.maxRerolls),
  };
}
