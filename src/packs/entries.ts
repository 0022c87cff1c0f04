import { contentError, PACK_FILE } from '../content/index.ts';
import { LIMITS, MEGABYTE } from './limits.ts';

/** A file of a folder or of a zip. Its path has forward slashes. */
export interface Entry {
  path: string;
  size: number;
  read(): Uint8Array;
}

/** Editors, file managers and archivers leave hidden files and lock files beside the real ones. */
const LITTER = /(^|\/)(\.(?!\.?\/)|~\$|__MACOSX(\/|$)|(thumbs\.db|desktop\.ini)$)/i;
const LEAVES = /^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i;

export function isLitter(path: string): boolean {
  return LITTER.test(path);
}

/** Is told of each file in turn, and refuses the first that leaves the pack or takes it past a limit. */
export function createTally(source: string): (path: string, size: number) => void {
  let [files, bytes] = [0, 0];
  return (path, size) => {
    bytes += size;
    if (LEAVES.test(path)) throw contentError(source, path, 'this path leads out of the pack');
    if (path.split('/').length > LIMITS.folderDepth + 1) {
      throw contentError(source, path, `this is nested deeper than the limit of ${LIMITS.folderDepth} folders`);
    }
    if (++files > LIMITS.files) {
      throw contentError(source, 'whole pack', `it has more files than the limit of ${LIMITS.files}`);
    }
    if (bytes > LIMITS.unpackedMegabytes * MEGABYTE) {
      throw contentError(
        source,
        'whole pack',
        `unpacked, it is larger than the limit of ${LIMITS.unpackedMegabytes} MB`,
      );
    }
  };
}

/** Archivers wrap a pack in a folder or two, so its top is wherever its `pack.json` is. */
export function withoutOuterFolders(source: string, entries: readonly Entry[]): Entry[] {
  const depthOf = (path: string): number => path.split('/').length;
  const [first, second] = entries
    .map(({ path }) => path)
    .filter((path) => path.toLowerCase().split('/').at(-1) === PACK_FILE)
    .sort((a, b) => depthOf(a) - depthOf(b));
  if (!first) throw contentError(source, 'whole pack', `it has no ${PACK_FILE}, so it is not a pack`);
  if (second && depthOf(second) === depthOf(first)) {
    throw contentError(source, 'whole pack', `it holds more than one pack (${first}, ${second}): give each by itself`);
  }
  const top = first.slice(0, -PACK_FILE.length);
  return entries.flatMap((each) => (each.path.startsWith(top) ? { ...each, path: each.path.slice(top.length) } : []));
}
