import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Content,
  type ContentFiles,
  checkedKeysOf,
  inPack,
  itemRowSchema,
  monsterRowSchema,
  PACK_FILE,
  packSchema,
  parseContent,
  readJson,
} from '../../src/content/index.ts';
import { KINDS } from '../../src/systems/index.ts';
import { filesIn } from '../files.ts';
import { ROOT } from '../root.ts';
import { readSheet } from './sheet/index.ts';
import { printWarning, readRoughText, readText, refusal } from './text.ts';

export const DATA_DIR = join(ROOT, 'data');

export const SHEETS = [
  { csv: 'monsters.csv', json: 'monsters.json', schema: monsterRowSchema },
  { csv: 'items.csv', json: 'items.json', schema: itemRowSchema },
];

const NAMES_READ = `a room is a .txt file, and the sheets are ${SHEETS.map(({ csv }) => csv).join(' and ')}`;

/** Editors and file managers leave hidden files and lock files beside the real ones. */
const LITTER = /(^|\/)(\.|~\$)/;

/** Windows and macOS ignore letter case, so it is ignored in a path's ending and its first part. */
function usualName(path: string): string {
  return path.replace(/^[^/]+|\.\w+$/g, (part) => part.toLowerCase());
}

/** Each file's real path, by its usual name. */
function pathsIn(dir: string): Map<string, string> {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) throw refusal(dir, 'data folder', 'no such folder');
  const paths = new Map<string, string>();
  for (const path of filesIn(dir).filter((each) => !LITTER.test(each))) {
    const twin = paths.get(usualName(path));
    if (twin) throw refusal(path, 'file name', `it differs from ${twin} only in letter case`);
    paths.set(usualName(path), path);
  }
  return paths;
}

/** Every key of the JSON files, since all that a sheet can name is a key somewhere: of its table, or of its strings. */
export function knownIdsIn(packs: readonly ContentFiles[]): string[] {
  const keys = new Set<string>();
  for (const [file, text] of packs.flatMap(Object.entries<string>)) {
    if (file.endsWith('.json')) for (const key of checkedKeysOf(file, text)) keys.add(key);
  }
  return [...keys];
}

/** A folder's content files. Where it has a sheet, that sheet's JSON is made afresh, so an edit counts at once. */
export function readDataFolder(
  dir: string = DATA_DIR,
  warn: (message: string) => void = printWarning,
  earlier: readonly ContentFiles[] = [],
): ContentFiles {
  const paths = pathsIn(dir);
  const files: Record<string, string> = {};
  for (const [name, path] of paths) {
    if (SHEETS.some(({ csv, json }) => name === csv || (name === json && paths.has(csv)))) continue;
    if (/\.(json|txt)$/.test(name)) files[name] = readText(join(dir, path), path);
    else if (/^rooms\/|\.(csv|xlsx?|ods)$/.test(name)) warn(`${path} is not read: ${NAMES_READ}`);
  }
  const knownIds = knownIdsIn([...earlier, files]);
  for (const { csv, json, schema } of SHEETS) {
    const path = paths.get(csv);
    if (!path) continue;
    const rows = readSheet(path, readRoughText(join(dir, path), path), schema, { knownIds, warn });
    files[json] = `${JSON.stringify(rows, null, 2)}\n`;
  }
  return files;
}

/** Where content comes from: `--data` and `--pack`. */
export interface ContentSource {
  data?: string;
  pack?: readonly string[];
}

function packIdOf(dir: string): string {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) throw refusal(dir, 'pack', 'no such folder');
  const path = join(dir, PACK_FILE);
  return readJson(path, readText(path), packSchema).id;
}

/** The files of the game's own pack, and then of each other one. */
export function readPacks({ data, pack = [] }: ContentSource = {}): ContentFiles[] {
  const packs = [readDataFolder(data)];
  for (const dir of pack) {
    const id = packIdOf(dir);
    packs.push(inPack(id, () => readDataFolder(dir, (message) => printWarning(`pack "${id}": ${message}`), packs)));
  }
  return packs;
}

export function contentFor(source: ContentSource): Content {
  return parseContent(readPacks(source), KINDS);
}

export function loadContent(data?: string): Content {
  return contentFor({ data });
}

/** Writes each sheet's JSON where it differs, and returns those files' names. A bad sheet leaves all as it was. */
export function writeSheets(dir: string = DATA_DIR): string[] {
  // Warnings are left to whoever loads the content next.
  const files = readDataFolder(dir, () => {});
  return SHEETS.flatMap(({ json }) => {
    const path = join(dir, json);
    const text = files[json];
    if (text === undefined || (existsSync(path) && readFileSync(path, 'utf8') === text)) return [];
    writeFileSync(path, text);
    return [json];
  });
}
