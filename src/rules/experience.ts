export interface KillXpRules {
  base: number;
  /** Each point of Guard above this is worth `perGuard` more. */
  guardAbove: number;
  perGuard: number;
}

export function killXp(level: number, guard: number, rules: KillXpRules): number {
  return rules.base + level * level + rules.perGuard * Math.max(0, guard - rules.guardAbove);
}

export interface LevelRules {
  /** Total XP for each level from 1. Past the end, each level takes double the last. */
  totals: readonly number[];
  death: { lostPercent: number; recoveryPercent: number };
}

export interface Standing {
  level: number;
  xp: number;
}

export function xpForLevel(level: number, { totals }: LevelRules): number {
  let xp = totals[Math.min(level, totals.length) - 1] ?? 0;
  for (let beyond = totals.length; beyond < level; beyond++) xp *= 2;
  return xp;
}

function percentOfBand(level: number, percent: number, rules: LevelRules): number {
  return Math.floor(((xpForLevel(level + 1, rules) - xpForLevel(level, rules)) * percent) / 100);
}

/** A death costs a share of the level's band, and at most one level. */
export function afterDeath({ level, xp }: Standing, rules: LevelRules): Standing {
  const left = Math.max(0, xp - Math.max(1, percentOfBand(level, rules.death.lostPercent, rules)));
  if (left >= xpForLevel(level, rules)) return { level, xp: left };
  const floor = xpForLevel(level - 1, rules) + percentOfBand(level - 1, rules.death.recoveryPercent, rules);
  return { level: level - 1, xp: Math.max(left, floor) };
}
