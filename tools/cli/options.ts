import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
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
    .option(
      '--pack <PATH>',
      'lay this folder or zip over the content; may be given several times, and the last wins',
      another,
    )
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

/** A seed is the same however its letters are composed. */
export function seedText(text: string): string {
  return text.normalize();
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

/** The same for every path to one file, through links too. */
function identityOf(file: string): string {
  if (!existsSync(file)) return join(realpathSync(dirname(file)), basename(file)).toLowerCase();
  const { dev, ino } = statSync(file, { bigint: true });
  return `${dev}:${ino}`;
}

/** Refuses two flags that name one file, where writing it for one would lose it for the other. */
export function requireApart(files: Record<string, string | undefined>): void {
  const flags = new Map<string, string>();
  for (const [flag, file] of Object.entries(files)) {
    if (file === undefined) continue;
    const other = flags.get(identityOf(file));
    if (other) throw new UsageError(flag, `${file} is also the file of ${other}`);
    flags.set(identityOf(file), flag);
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
