import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { PACK_FILE, packSchema } from '../../../src/content/index.ts';
import { messageOf } from '../../../src/rules/errors.ts';
import { checkPacks, describeReport } from '../../data/checkPacks.ts';
import { editorSchemas } from '../../data/editorSchemas.ts';
import { EXAMPLE_PACK, entriesOfPack, zipOfPack } from '../../data/entries.ts';
import { readDataFolder } from '../../data/index.ts';
import { type CommonOptions, filled, requireWritable, UsageError } from '../options.ts';
import { print, printJson } from '../output.ts';

const jsonOf = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** These give completion in VS Code. The folder is hidden, so it is no part of the pack. */
function editorFiles(data?: string): [string, string][] {
  // Of these a pack gives only the values that it changes, and a schema would ask for the rest.
  const schemas = editorSchemas(readDataFolder(data)).filter(
    ({ files }) => !/^(rules\/|acts|regions|sounds)/.test(files),
  );
  const listed = schemas.map(({ files, name }) => ({ fileMatch: [`/${files}`], url: `./.vscode/schemas/${name}` }));
  return [
    ['.vscode/settings.json', jsonOf({ 'files.associations': { '*.json': 'jsonc' }, 'json.schemas': listed })],
    ...schemas.map(({ name, schema }): [string, string] => [
      `.vscode/schemas/${name}`,
      JSON.stringify({ ...schema, required: undefined, allowTrailingCommas: true }),
    ]),
  ];
}

function startPack(dir: string, { json, data, empty }: CommonOptions & { empty?: boolean }): void {
  if (existsSync(dir) && (!statSync(dir).isDirectory() || readdirSync(dir).length > 0)) {
    throw new UsageError(dir, 'there is already something here: name a new folder');
  }
  const name = basename(resolve(dir)).slice(0, 60);
  const id = packSchema.shape.id.safeParse(name.toLowerCase().replace(/[^\w-]+/g, '-')).data ?? 'my-pack';
  const example = empty ? [] : entriesOfPack(EXAMPLE_PACK).map(({ path, read }) => [path, read()] as const);
  const info = { id: id === 'lanternfall' ? 'my-pack' : id, name, version: '1.0.0' };
  const files = new Map<string, string | Uint8Array>([...example, [PACK_FILE, jsonOf(info)], ...editorFiles(data)]);
  try {
    for (const [path, contents] of files) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), contents);
    }
  } catch (error) {
    throw new UsageError(dir, `it cannot be written: ${messageOf(error)}`);
  }
  if (json) printJson({ dir, id: info.id });
  else print(`Started the pack "${info.id}" in ${dir}. To try it: lanternfall play --pack ${dir}`);
}

function zipPack(dir: string, { json, out, data, pack = [] }: CommonOptions & { out?: string }): void {
  const report = checkPacks({ data, pack: [...pack, dir] }).reports.at(-1);
  if (!report) return;
  const file = out ?? `${`${report.id}-${report.version}`.replace(/[^\w.-]+/g, '-')}.zip`;
  requireWritable('--out', file);
  const zip = zipOfPack(dir);
  writeFileSync(file, zip);
  if (json) printJson({ file, bytes: zip.length, ...report });
  else print(`${describeReport(report)}\nWrote ${file}. Drop it on the game's page.`);
}

export function addPackCommands(program: Command): void {
  program
    .command('new-pack')
    .description('start a pack from a working example')
    .argument('<DIR>', 'a new folder, whose name becomes the pack’s', filled)
    .option('--empty', 'leave out the example')
    .action((dir: string, _, command: Command) => startPack(dir, command.optsWithGlobals()));
  program
    .command('zip-pack')
    .description('check a pack, and zip it for players')
    .argument('<DIR>', 'the pack’s folder; give any that it builds on with --pack', filled)
    .option('--out <FILE>', 'where to write it (default: ID-VERSION.zip)', filled)
    .action((dir: string, _, command: Command) => zipPack(dir, command.optsWithGlobals()));
}
