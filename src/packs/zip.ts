import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { ContentError, contentError } from '../content/index.ts';
import { createTally, type Entry, isLitter } from './entries.ts';
import { checkZipSize, LIMITS } from './limits.ts';

/** Small steps in keep the steps out small: a zip can swell a thousandfold. */
const STEP_BYTES = 16_384;

/** Some Windows tools write backslashes, and macOS takes accented letters apart. */
function pathOf(name: string): string {
  return name
    .normalize()
    .replaceAll('\\', '/')
    .replace(/^(\.\/)+/, '');
}

/** The size that the zip's own list gives for each file that is wanted, by its name there. Nothing is unpacked. */
function listOf(source: string, zip: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  const tally = createTally(source);
  let listed = 0;
  unzipSync(zip, {
    filter({ name, originalSize }) {
      const path = pathOf(name);
      // Folders and litter are not counted as files, but a list may not go on for ever.
      if (++listed > 10 * LIMITS.files) tally(path, 0);
      if (path === '' || path.endsWith('/') || isLitter(path)) return false;
      if (sizes.has(name)) throw contentError(source, path, 'the zip holds this file twice');
      tally(path, originalSize);
      sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}

/** The list may lie, so this stops at the first byte too many. */
function unpack(zip: Uint8Array, sizes: ReadonlyMap<string, number>): Entry[] {
  const entries: Entry[] = [];
  const awaited = new Map(sizes);
  let fault: unknown;
  const reader = new Unzip((file) => {
    const size = awaited.get(file.name);
    if (size === undefined) return;
    awaited.delete(file.name);
    const bytes = new Uint8Array(size);
    let filled = 0;
    file.ondata = (error, chunk, isLast) => {
      fault ??= error ?? (filled + chunk.length > size ? 'too long' : undefined);
      if (fault) return;
      bytes.set(chunk, filled);
      filled += chunk.length;
      if (isLast && filled === size) entries.push({ path: pathOf(file.name), size, read: () => bytes });
    };
    file.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length && !fault; at += STEP_BYTES) {
    reader.push(zip.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= zip.length);
  }
  if (entries.length < sizes.size) throw new Error('Some files did not come out whole');
  return entries;
}

/** The files of a zip, which errors call `source`. Throws only a `ContentError`. */
export function entriesOfZip(source: string, zip: Uint8Array): Entry[] {
  checkZipSize(source, zip.length);
  if (zip[0] !== 0x50 || zip[1] !== 0x4b) throw contentError(source, 'whole file', 'this is not a zip');
  try {
    return unpack(zip, listOf(source, zip)).sort((a, b) => (a.path < b.path ? -1 : 1));
  } catch (error) {
    if (error instanceof ContentError) throw error;
    const cause = 'the zip cannot be unpacked: it is damaged, has a password, or is not compressed in the usual way';
    throw contentError(source, 'whole file', cause);
  }
}
