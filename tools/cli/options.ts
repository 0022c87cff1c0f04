import { InvalidArgumentError } from 'commander';

/** The flags that every command takes. */
export interface CommonOptions {
  data?: string;
  json?: boolean;
}

/** A flag's value that is well formed, but cannot be used. */
export class UsageError extends Error {
  constructor(flag: string, cause: string) {
    super(`${flag}: ${cause}`);
  }
}

/** Makes the parser of a flag that takes a whole number. */
export function wholeNumber(min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (!/^[+-]?\d+$/.test(text.trim())) throw new InvalidArgumentError('Expected a whole number.');
    const value = Number(text);
    if (value < min) throw new InvalidArgumentError(`Expected at least ${min}.`);
    if (value > max) throw new InvalidArgumentError(`Expected at most ${max}.`);
    return value;
  };
}

export function filled(text: string): string {
  if (text === '') throw new InvalidArgumentError('Expected a path.');
  return text;
}

/** Refuses an act or a Night beyond the last one. */
export function requireAtMost(flag: string, noun: string, value: number, last: number): void {
  if (value > last) throw new UsageError(flag, `there is no ${noun} ${value}: the last is ${noun} ${last}`);
}

/** The seed of the nth map or run, from 1. Given as `--seed`, it makes that one again. */
export function nthSeed(seed: string, position: number): string {
  return position === 1 ? seed : `${seed}-${position}`;
}
