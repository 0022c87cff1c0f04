import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { filesIn } from '../../files.ts';
import { contentHash } from '../cache.ts';

const source = fileURLToPath(new URL('../../../public/assets/art', import.meta.url));
const BAKE = `const [{ planArt }, { writeOut }] = await Promise.all(['./art/index.ts', './output.ts'].map((path) => import(path)));
  const folders = JSON.parse(process.argv[1]);
  await writeOut(await planArt(folders), folders.output);`;

/** The hash of each file that a new process with an empty cache bakes. */
async function bakeFromCold(): Promise<Record<string, string>> {
  const folder = await mkdtemp(join(tmpdir(), 'lanternfall-bake-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const output = join(folder, 'output');
  const folders = JSON.stringify({ source, output, cache: join(folder, 'cache') });
  const flags = ['--import', 'tsx', '--input-type', 'module', '--eval', BAKE, folders];
  await promisify(execFile)(process.execPath, flags, { cwd: fileURLToPath(new URL('..', import.meta.url)) });
  const hashed = async (file: string) => [file, contentHash(await readFile(join(output, file)))];
  return Object.fromEntries(await Promise.all(filesIn(output).map(hashed)));
}

test('baking the art twice from cold gives the same bytes', async () => {
  const first = await bakeFromCold();
  expect(Object.keys(first)).toEqual(expect.arrayContaining([expect.stringMatching(/common-0/), 'manifest.json']));
  expect(await bakeFromCold()).toEqual(first);
});
