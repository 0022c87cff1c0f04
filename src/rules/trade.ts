import { modifier } from './attributes.ts';

export interface EnchantOdds {
  /** The chances of the first steps past the certain ones. Each later one is half the last. */
  chances: readonly number[];
  leastChance: number;
}

/** The chance of reaching +`step` on gear that is certain up to +`certainTo`. */
export function enchantChance(step: number, certainTo: number, { chances, leastChance }: EnchantOdds): number {
  let chance = 1;
  for (let risky = 0; risky < step - certainTo; risky++) chance = chances[risky] ?? chance / 2;
  return Math.max(leastChance, chance);
}

/** A price moved in the hero's favour by charm: up for what is `received`, down for what is `paid`. */
export function haggled(price: number, cha: number, percentPerPoint: number, way: 'received' | 'paid'): number {
  const percent = 100 + (way === 'received' ? 1 : -1) * percentPerPoint * modifier(cha);
  return Math.floor((price * percent) / 100);
}

/** The last of a table's rows that a value has reached; the first if it has reached none. */
export function bandOf<Row extends { from: number }>(value: number, [first, ...rest]: readonly [Row, ...Row[]]): Row {
  return rest.findLast(({ from }) => value >= from) ?? first;
}
