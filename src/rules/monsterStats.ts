export interface DepthRules {
  /** Deeper than this, monsters gain levels. */
  levelsBelowDepth: number;
  depthPerLevel: number;
  maxLevel: number;
  /** Deeper than this, monsters aim better. */
  safeDepth: number;
  aimPerDepth: number;
}

export function defaultHealth(level: number, healthPerLevel: number): number {
  return Math.round(level * healthPerLevel);
}

export function defaultDamageRoll(level: number, table: readonly { fromLevel: number; roll: string }[]): string {
  const row = table.findLast(({ fromLevel }) => level >= fromLevel);
  if (!row) throw new Error(`No damage dice are listed for level ${level}`);
  return row.roll;
}

export function levelAtDepth(level: number, depth: number, rules: DepthRules): number {
  const gained = Math.floor(Math.max(0, depth - rules.levelsBelowDepth) / rules.depthPerLevel);
  return Math.max(level, Math.min(rules.maxLevel, level + gained));
}

/** The place bonus below ground. It changes aim only. */
export function depthAim(depth: number, rules: DepthRules): number {
  return Math.max(0, depth - rules.safeDepth) * rules.aimPerDepth;
}
