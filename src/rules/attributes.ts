import { clamp } from './geometry.ts';
import type { Range } from './rng.ts';

/** In the order that breaks ties. */
export const ATTRIBUTES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Record<Attribute, number>;

/** Truncates toward zero: 9 gives 0 and 3 gives −3. */
export function modifier(score: number): number {
  return Math.trunc((score - 10) / 2) + 0; // Adding zero turns −0 into 0.
}

/** Guard before any gear. */
export function baseGuard(dex: number, rules: Range & { base: number }): number {
  return clamp(rules.base + modifier(dex), rules.min, rules.max);
}
