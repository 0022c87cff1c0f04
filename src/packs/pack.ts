import {
  type ContentFiles,
  contentError,
  inPack,
  PACK_FILE,
  type PackInfo,
  packSchema,
  readJson,
} from '../content/index.ts';
import { readDrawings } from './art/read.ts';
import { checkWords } from './checkWords.ts';
import { CONTENT_FILE, contentFilesOf, type Warn } from './contentFiles.ts';
import { type Entry, withoutOuterFolders } from './entries.ts';
import { LIMITS, MEGABYTE } from './limits.ts';
import { byUsualName, createSpeller } from './names.ts';
import { type Recording, readRecordings } from './recordings.ts';
import { textOf } from './text.ts';
import { RECORD_FILE, readTranslation, type Translation } from './translation.ts';

/** A pack as it is read from a folder or a zip. Its content has yet to be laid over the game's, and checked there. */
export interface Pack {
  info: PackInfo;
  files: ContentFiles;
  /** Plain SVG by name, as in `cards/moon_cut`. */
  drawings: Record<string, string>;
  recordings: Recording[];
  /** If it declares a language. */
  translation?: Translation;
}

const ASSET = /^(art|sounds|music)\//;

function checkTextSize(named: ReadonlyMap<string, Entry>): void {
  let bytes = 0;
  for (const [name, { path, size }] of named) {
    bytes += CONTENT_FILE.test(name) || name.endsWith('.csv') ? size : 0;
    if (bytes <= LIMITS.textMegabytes * MEGABYTE) continue;
    throw contentError(
      path,
      'whole file',
      `with this, the content is larger than the limit of ${LIMITS.textMegabytes} MB`,
    );
  }
}

function readParts(named: Map<string, Entry>, earlier: readonly ContentFiles[], warn: Warn): Omit<Pack, 'info'> {
  const content = new Map([...named].filter(([name]) => !ASSET.test(name)));
  checkTextSize(content);
  const written = contentFilesOf(content, earlier, warn);
  checkWords(written, earlier[0] ?? {});
  const spell = createSpeller(written, earlier);
  const within = (folders: RegExp): Map<string, Entry> =>
    new Map([...named].filter(([name]) => folders.test(name)).map(([name, entry]) => [spell(name), entry]));
  for (const [name, { path }] of content) {
    if (/\/.*\.(svg|png)$/.test(name)) warn(`${path} is not read: drawings go under art/`);
  }
  return {
    files: Object.fromEntries(Object.entries(written).map(([name, text]) => [spell(name), text])),
    drawings: readDrawings(within(/^art\//), warn),
    recordings: readRecordings(within(/^(sounds|music)\//), warn),
  };
}

/**
 * The one reader of packs, for the page and the command line. `earlier` has the files of the packs before it, the
 * game's own first. Until its id is known, errors call it `source`. Throws a `ContentError`.
 */
export function readPack(
  source: string,
  entries: readonly Entry[],
  earlier: readonly ContentFiles[],
  warn: Warn,
): Pack {
  const named = byUsualName(withoutOuterFolders(source, entries), earlier);
  const file = `${source}/${PACK_FILE}`;
  const info = readJson(file, textOf(file, named.get(PACK_FILE)?.read() ?? new Uint8Array()), packSchema);
  return inPack(info.id, () => {
    const parts = readParts(named, earlier, warn);
    if (!info.language) return { info, ...parts };
    const record = textOf(RECORD_FILE, named.get(RECORD_FILE)?.read() ?? new Uint8Array());
    return { info, ...parts, ...readTranslation(info.language.code, record, parts.files, earlier) };
  });
}
