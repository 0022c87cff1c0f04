export interface KillXpRules {
  base: number;
  /** Each point of Guard above this is worth `perGuard` more. */
  guardAbove: number;
  perGuard: number;
}

export function killXp(level: number, guard: number, rules: KillXpRules): number {
  return rules.base + level * level + rules.perGuard * Math.max(0, guard - rules.guardAbove);
}
