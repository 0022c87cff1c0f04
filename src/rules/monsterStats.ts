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

export interface DistanceRules {
  /** Beyond this many metres from the village, monsters aim better. */
  safeMetres: number;
  metresPerAim: number;
  metresPerLevel: number;
}

/** The place bonus in the Wilds. It changes aim only. */
export function distanceAim(metres: number, rules: DistanceRules): number {
  return Math.floor(Math.max(0, metres - rules.safeMetres) / rules.metresPerAim);
}

/** How far from the village a monster of that level may first be placed. */
export function unlockMetres(level: number, rules: DistanceRules): number {
  return (level - 1) * rules.metresPerLevel;
}
