import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { filesIn } from '../files.ts';
import { writeIfChanged } from './cache.ts';

/** The files of one baked folder, by path. Each is baked when it is first asked for. */
export type Plan = ReadonlyMap<string, () => Promise<Uint8Array>>;

/** Does the work at the first call, and gives every call its result. */
export function once<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let result: Promise<Result> | undefined;
  return () => {
    result ??= work();
    return result;
  };
}

/** Bakes every file into the folder, and removes what is no longer planned. */
export async function writeOut(plan: Plan, folder: string): Promise<void> {
  await Promise.all([...plan].map(async ([path, bake]) => writeIfChanged(join(folder, path), await bake())));
  // Another bake's unfinished files begin with a dot.
  const stale = filesIn(folder).filter((path) => !plan.has(path) && !/(^|\/)\./.test(path));
  await Promise.all(stale.map((path) => rm(join(folder, path), { force: true })));
}
