import { hashText, scramble } from './hash.ts';

/** A random stream as plain data: the nth draw depends only on the key and n, so it saves like any number. */
export interface Rng {
  key: number;
  drawn: number;
}

export interface Range {
  min: number;
  max: number;
}

const GOLDEN_STEP = 0x9e3779b9;
const UINT32_RANGE = 0x1_0000_0000;

/** One stream for each purpose, so that drawing from one never shifts another. */
export function createRng(seed: string, purpose: string): Rng {
  return { key: hashText(`${purpose}:${seed}`), drawn: 0 };
}

/** A number from 0 up to, but not including, 1. */
export function random(rng: Rng): number {
  rng.drawn += 1;
  return scramble(scramble(Math.imul(rng.drawn, GOLDEN_STEP) + rng.key) ^ rng.key) / UINT32_RANGE;
}

/** A whole number in the range, both ends included. */
export function randomInt(rng: Rng, { min, max }: Range): number {
  return min + Math.floor(random(rng) * (max - min + 1));
}

export function chance(rng: Rng, probability: number): boolean {
  return random(rng) < probability;
}

/** Rounds up as often as the fraction says, so that a small bonus on a small number still counts. */
export function roundByChance(rng: Rng, value: number): number {
  return Number.isInteger(value) ? value : Math.floor(value + random(rng));
}

export function pickWeighted<T>(rng: Rng, items: readonly T[], weightOf: (item: T) => number): T {
  let left = random(rng) * items.reduce((sum, item) => sum + weightOf(item), 0);
  for (const item of items) {
    left -= weightOf(item);
    if (left < 0) return item;
  }
  throw new Error('There is nothing to pick from');
}

export function pick<T>(rng: Rng, items: readonly T[]): T {
  return pickWeighted(rng, items, () => 1);
}

export function shuffled<T>(rng: Rng, items: readonly T[]): T[] {
  const result: T[] = [];
  for (const item of items) result.splice(randomInt(rng, { min: 0, max: result.length }), 0, item);
  return result;
}

/** A new stream that goes its own way from here. */
export function branch(rng: Rng): Rng {
  return { key: Math.floor(random(rng) * UINT32_RANGE), drawn: 0 };
}
