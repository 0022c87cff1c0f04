import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { ROOT } from '../root.ts';

/** `LANTERNFALL_CACHE` lets several checkouts share one. */
export const CACHE_DIR = process.env.LANTERNFALL_CACHE ?? join(ROOT, 'node_modules/.cache/bake');

export function contentHash(...contents: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const content of contents) hash.update(`${content.length}:`).update(content);
  return hash.digest('hex');
}

async function readIfPresent(path: string): Promise<Buffer | undefined> {
  try {
    return await readFile(path);
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return undefined;
    throw error;
  }
}

/** Writes through a rename, so a dev server never reads half a file, and leaves an identical file untouched. */
export async function writeIfChanged(path: string, data: Uint8Array): Promise<void> {
  if ((await readIfPresent(path))?.equals(data)) return;
  await mkdir(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  await writeFile(draft, data);
  await rename(draft, path);
}

/** Returns the value kept in `file` if it was made from the same `inputHash`; otherwise makes it and keeps it. */
export async function cached<T>(file: string, inputHash: string, make: () => Promise<T>): Promise<T> {
  // The serialised form belongs to one version of V8.
  const stamp = Buffer.from(contentHash(inputHash, process.versions.v8));
  const kept = await readIfPresent(file);
  if (kept?.subarray(0, stamp.length).equals(stamp)) return deserialize(kept.subarray(stamp.length));
  const value = await make();
  await writeIfChanged(file, Buffer.concat([stamp, serialize(value)]));
  return value;
}
