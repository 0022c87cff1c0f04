import { defaultDamageRoll, defaultHealth } from '../rules/monsterStats.ts';
import type { MonsterRow } from './schemas/monsters.ts';
import type { MonsterRules } from './schemas/rules.ts';

export type MonsterDef = MonsterRow & Required<Omit<MonsterRow, 'quarters' | 'debuff'>> & { attacks: string[] };

/** Fills in a sheet row's blank cells. */
export function withDefaults(row: MonsterRow, rules: MonsterRules): MonsterDef {
  return {
    ...row,
    health: row.health ?? defaultHealth(row.level, rules.healthPerLevel),
    attackBonus: row.attackBonus ?? row.level,
    damageRoll: row.damageRoll ?? defaultDamageRoll(row.level, rules.damageRolls),
    attacks: row.attack.split(/\s+/),
    behavior: row.behavior ?? rules.defaultBehavior,
    enemyId: row.enemyId ?? row.id,
  };
}
