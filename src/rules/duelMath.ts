/** Grows a number by a share of itself for each step after the first: card levels and acts both work so. */
export function growth(step: number, sharePerStep: number): number {
  return 1 + sharePerStep * (step - 1);
}
