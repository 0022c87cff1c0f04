/** Fifty fifths of a tenth add up to a hair under 1. */
const ROUNDING = 1e-9;

/** The bell's charge, from 0 to 1, after it gains or loses that share of a full bell. */
export function chargeAfter(charge: number, share: number): number {
  const sum = charge + share;
  return sum < 1 - ROUNDING ? Math.max(0, sum) : 1;
}
