import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import type { ContentSource } from '../data/index.ts';

/** The flags that every command takes. */
export interface CommonOptions extends ContentSource {
  json?: boolean;
}

export function withCommonOptions(command: Command): Command {
  const another = (path: string, earlier: string[] = []): string[] => [...earlier, filled(path)];
  return command
    .option('--data <DIR>', "use this content folder instead of the game's own", filled)
    .option('--pack <PATH>', 'lay this pack over the content; may be given several times, and the last wins', another)
    .option('--json', 'print one JSON object a line, and nothing else');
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

function whyNotWritable(file: string): string | null {
  try {
    const found = statSync(file, { throwIfNoEntry: false });
    if (found?.isDirectory() || /[\\/]$/.test(file)) return 'it is a folder';
    accessSync(found ? file : dirname(file), constants.W_OK);
    return null;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return ['ENOENT', 'ENOTDIR'].includes(code) ? `there is no folder ${dirname(file)}` : message;
  }
}

/** Asked before long work, so that it is not done for nothing. Touches no file. */
export function requireWritable(flag: string, file: string): void {
  const cause = whyNotWritable(file);
  if (cause) throw new UsageError(flag, `cannot write ${file}: ${cause}`);
}

/** The seed of the nth map or run, from 1. Given as `--seed`, it makes that one again. */
export function nthSeed(seed: string, position: number): string {
  return position === 1 ? seed : `${seed}-${position}`;
}
