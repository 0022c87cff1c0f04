import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { PACK_FILE } from '../../../src/content/index.ts';
import { RECORD_FILE, type Translation } from '../../../src/packs/translation.ts';
import { readSource } from '../../data/index.ts';
import { describeTranslation, reportOf } from '../../data/languages.ts';
import { type CommonOptions, filled, requireWritable, UsageError } from '../options.ts';
import { print, printJson } from '../output.ts';

const isWithin = (key: string, named: string): boolean => key === named || key.startsWith(`${named}.`);

function record(dir: string, keys: string[], { json, all, data, pack = [] }: CommonOptions & { all?: boolean }): void {
  function read(): Translation {
    const translation = readSource({ data, pack: [...pack, dir] }).packs.at(-1)?.translation;
    if (!translation) throw new UsageError(dir, `its ${PACK_FILE} declares no "language"`);
    return translation;
  }
  if (!existsSync(join(dir, PACK_FILE))) {
    throw new UsageError(dir, `expected the folder that holds a pack’s ${PACK_FILE}`);
  }
  const lines = Object.entries(read().fingerprints);
  const stray = keys.find((named) => !lines.some(([key]) => isWithin(key, named)));
  if (stray !== undefined) throw new UsageError(stray, 'the pack translates no such line');
  const isVouchedFor = (key: string): boolean => all === true || keys.some((named) => isWithin(key, named));
  const entries = lines.map(([key, { recorded, current }]) => ({
    key,
    recorded,
    now: isVouchedFor(key) ? current : (recorded ?? current),
  }));
  const file = join(dir, RECORD_FILE);
  requireWritable(dir, file);
  const rows = entries.toSorted((a, b) => (a.key < b.key ? -1 : 1)).map(({ key, now }) => `${now} ${key}\n`);
  writeFileSync(file, rows.join(''));
  const count = entries.filter(({ recorded, now }) => recorded !== now).length;
  if (json) printJson({ recorded: count, ...reportOf(read()) });
  else print(`${describeTranslation(read())}\nLines recorded in ${file}: ${count}.`);
}

export function addTranslated(program: Command): void {
  program
    .command('translated')
    .description('record that a language pack’s new lines are up to date, and list those that are not')
    .argument('<DIR>', 'the pack’s folder', filled)
    .argument('[KEYS...]', 'lines, or groups of them, that have been revised since their English changed')
    .option('--all', 'every line has been revised')
    .action((dir: string, keys: string[], _, command: Command) => record(dir, keys, command.optsWithGlobals()));
}
