import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { contentHash } from '../cache.ts';
import { bakeArt } from './index.ts';

const source = fileURLToPath(new URL('../../../public/assets/art', import.meta.url));

/** The hash of each file that a bake with an empty cache writes. */
async function bakeFromCold(): Promise<Record<string, string>> {
  const folder = await mkdtemp(join(tmpdir(), 'lanternfall-bake-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const output = join(folder, 'output');
  await bakeArt({ source, output, cache: join(folder, 'cache') });
  const entries = await readdir(output, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  const hashed = async (path: string) => [relative(output, path), contentHash(await readFile(path))];
  return Object.fromEntries(await Promise.all(paths.map(hashed)));
}

test('baking the art twice from cold gives the same bytes', async () => {
  sharp.cache(false);
  const first = await bakeFromCold();
  expect(Object.keys(first)).toEqual(expect.arrayContaining(['atlas-0.webp', 'atlas.json', 'manifest.json']));
  expect(await bakeFromCold()).toEqual(first);
});
