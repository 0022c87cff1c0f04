import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { contentError } from '../../src/content/index.ts';
import { createTally, type Entry, isLitter, withoutOuterFolders } from '../../src/packs/entries.ts';
import { checkZipSize } from '../../src/packs/limits.ts';
import { entriesOfZip } from '../../src/packs/zip.ts';
import { filesIn } from '../files.ts';
import { ROOT } from '../root.ts';
import { readBytes } from './text.ts';

export const EXAMPLE_PACK = join(ROOT, 'mods/ssireum');

function entryAt(dir: string, path: string): Entry {
  const size = statSync(join(dir, path), { throwIfNoEntry: false })?.size ?? 0;
  return { path, size, read: () => readBytes(join(dir, path), path) };
}

/** The files of a folder that stands for `data/`, which is trusted. */
export function entriesOfData(dir: string): Entry[] {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory())
    throw contentError(dir, 'data folder', 'no such folder');
  return filesIn(dir).flatMap((path) => (isLitter(path) ? [] : entryAt(dir, path)));
}

/** It stops at the first limit, so a wrong folder, such as a whole disk, is refused at once. */
function entriesOfFolder(dir: string): Entry[] {
  const tally = createTally(dir);
  function walk(folder: string): Entry[] {
    return readdirSync(join(dir, folder), { withFileTypes: true }).flatMap((found) => {
      const path = folder + found.name;
      if (isLitter(path) || path === 'node_modules') return [];
      if (found.isDirectory()) return walk(`${path}/`);
      if (!found.isFile())
        throw contentError(dir, path, 'a pack holds only plain files, since a link could lead out of it');
      const entry = entryAt(dir, path);
      tally(path, entry.size);
      return entry;
    });
  }
  return walk('').sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** The files of a pack that is a folder or a zip. */
export function entriesOfPack(path: string): Entry[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) return entriesOfFolder(path);
  if (!found?.isFile()) throw contentError(path, 'pack', 'no such folder or zip');
  checkZipSize(path, found.size);
  return entriesOfZip(path, readBytes(path));
}

/** The same files always give the same bytes. An earlier zip that lies in the folder is left out. */
export function zipOfPack(path: string): Uint8Array {
  const entries = withoutOuterFolders(path, entriesOfPack(path)).filter((entry) => !/\.zip$/i.test(entry.path));
  const zip = zipSync(Object.fromEntries(entries.map((entry) => [entry.path, entry.read()])), {
    mtime: '2000-01-01T00:00',
  });
  checkZipSize(path, zip.length);
  return zip;
}
