import { type Rng, randomInt } from './rng.ts';

export interface Dice {
  count: number;
  sides: number;
}

export const D20 = 20;
const DICE_NOTATION = /^([1-9]\d?)d([1-9]\d{0,2})$/;

export function isDiceNotation(text: string): boolean {
  return DICE_NOTATION.test(text);
}

/** Reads `2d6` as two dice of six sides. */
export function parseDice(notation: string): Dice {
  const match = DICE_NOTATION.exec(notation);
  if (!match) throw new Error(`"${notation}" is not dice notation such as 2d6`);
  return { count: Number(match[1]), sides: Number(match[2]) };
}

export function meanOf(notation: string): number {
  const { count, sides } = parseDice(notation);
  return (count * (sides + 1)) / 2;
}

export function rollDie(rng: Rng, sides: number): number {
  return randomInt(rng, { min: 1, max: sides });
}

export function rollDice(rng: Rng, notation: string): number {
  const { count, sides } = parseDice(notation);
  let total = 0;
  for (let die = 0; die < count; die++) total += rollDie(rng, sides);
  return total;
}

/** Rolls a d20; each 20 rolls again and adds, so no Guard is ever out of reach. */
export function rollExploding(rng: Rng, maxRerolls: number): number {
  const face = rollDie(rng, D20);
  return face === D20 && maxRerolls > 0 ? face + rollExploding(rng, maxRerolls - 1) : face;
}

export function beatsGuard(roll: number, bonus: number, guard: number): boolean {
  return roll + bonus > guard;
}

function chanceOfAtLeast(total: number, rerolls: number): number {
  if (total <= D20) return Math.min(1, (D20 + 1 - total) / D20);
  return rerolls > 0 ? chanceOfAtLeast(total - D20, rerolls - 1) / D20 : 0;
}

/** The exact chance, from 0 to 1, that an exploding d20 plus `bonus` beats `guard`. */
export function hitChance(bonus: number, guard: number, maxRerolls: number): number {
  return chanceOfAtLeast(guard - bonus + 1, maxRerolls);
}
