/** Grows a number by a share of itself for each step after the first: card levels and acts both work so. */
export function growth(step: number, sharePerStep: number): number {
  return 1 + sharePerStep * (step - 1);
}

/** Block is spent before life. */
export function absorb(damage: number, block: number): { blocked: number; through: number } {
  const blocked = Math.min(block, damage);
  return { blocked, through: damage - blocked };
}

interface Standing {
  strength?: number;
  daunted?: number;
  vulnerable?: number;
}

/** What one hit of an attack comes to, before block. */
export function blowOf(
  amount: number,
  attacker: Standing,
  victim: Standing,
  rules: { dauntedMultiplier: number; vulnerableMultiplier: number },
): number {
  const dealt = attacker.daunted ? rules.dauntedMultiplier : 1;
  const taken = victim.vulnerable ? rules.vulnerableMultiplier : 1;
  return Math.floor((amount + (attacker.strength ?? 0)) * dealt * taken);
}
