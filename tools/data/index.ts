import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { visit } from 'jsonc-parser';
import {
  type Content,
  type ContentFiles,
  itemRowSchema,
  monsterRowSchema,
  parseContent,
} from '../../src/content/index.ts';
import { filesIn } from '../files.ts';
import { ROOT } from '../root.ts';
import { readSheet } from './sheet/index.ts';
import { readRoughText, readText, refusal } from './text.ts';

export const DATA_DIR = join(ROOT, 'data');

export const SHEETS = [
  { csv: 'monsters.csv', json: 'monsters.json', schema: monsterRowSchema },
  { csv: 'items.csv', json: 'items.json', schema: itemRowSchema },
];

/** Editors and file managers leave hidden files and lock files beside the real ones. */
const LITTER = /(^|\/)(\.|~\$)/;

function contentPaths(dir: string): string[] {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) throw refusal(dir, 'data folder', 'no such folder');
  return filesIn(dir).filter((path) => /\.(json|txt)$/.test(path) && !LITTER.test(path));
}

/** Every key of the JSON files, since all that a sheet can name is a key somewhere: of its table, or of its strings. */
export function knownIdsIn(files: ContentFiles): string[] {
  const keys = new Set<string>();
  for (const [file, text] of Object.entries(files)) {
    if (file.endsWith('.json')) visit(text, { onObjectProperty: (key) => void keys.add(key) });
  }
  return [...keys];
}

/** A folder's content files. Where it has a sheet, that sheet's JSON is made afresh, so an edit counts at once. */
export function readDataFolder(dir: string = DATA_DIR, warn: (message: string) => void = console.warn): ContentFiles {
  const paths = contentPaths(dir);
  const sheets = SHEETS.filter(({ csv }) => existsSync(join(dir, csv)));
  const written = paths.filter((path) => !sheets.some(({ json }) => json === path));
  const files = Object.fromEntries(written.map((path) => [path, readText(join(dir, path), path)]));
  const knownIds = knownIdsIn(files);
  for (const { csv, json, schema } of sheets) {
    const rows = readSheet(csv, readRoughText(join(dir, csv), csv), schema, { knownIds, warn });
    files[json] = `${JSON.stringify(rows, null, 2)}\n`;
  }
  return files;
}

export function loadContent(dir: string = DATA_DIR): Content {
  return parseContent(readDataFolder(dir));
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
