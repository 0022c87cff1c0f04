import { clamp, minBy } from './geometry.ts';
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

export function mapAttributes<Value>(pick: (attribute: Attribute) => Value): Record<Attribute, Value> {
  return {
    str: pick('str'),
    dex: pick('dex'),
    con: pick('con'),
    int: pick('int'),
    wis: pick('wis'),
    cha: pick('cha'),
  };
}

export function sumDroppingLowest(dice: readonly number[]): number {
  return dice.reduce((sum, die) => sum + die, 0) - Math.min(...dice);
}

export function adjusted(scores: Attributes, adjustment: Attributes, { min, max }: Range): Attributes {
  return mapAttributes((attribute) => clamp(scores[attribute] + adjustment[attribute], min, max));
}

/** Moves one point at a time, the lowest up or the highest down, until the scores sum to `total`. */
export function rebalanced(scores: Attributes, total: number): Attributes {
  const result = { ...scores };
  const short = total - ATTRIBUTES.reduce((sum, attribute) => sum + scores[attribute], 0);
  const way = Math.sign(short);
  for (let moved = 0; moved < Math.abs(short); moved++) {
    result[minBy(ATTRIBUTES, (attribute) => way * result[attribute]) ?? 'str'] += way;
  }
  return result;
}
