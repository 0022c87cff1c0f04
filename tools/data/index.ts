import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Content, type ContentFiles, parseContent } from '../../src/content/index.ts';
import { contentFilesOf, SHEETS, type Warn } from '../../src/packs/contentFiles.ts';
import { byUsualName } from '../../src/packs/names.ts';
import { type Pack, readPack } from '../../src/packs/pack.ts';
import { KINDS } from '../../src/systems/index.ts';
import { ROOT } from '../root.ts';
import { entriesOfData, entriesOfPack } from './entries.ts';
import { printWarning } from './text.ts';

export { SHEETS };

export const DATA_DIR = join(ROOT, 'data');

/** A folder's content files. */
export function readDataFolder(
  dir: string = DATA_DIR,
  warn: Warn = printWarning,
  earlier: readonly ContentFiles[] = [],
): ContentFiles {
  return contentFilesOf(byUsualName(entriesOfData(dir), earlier), earlier, warn);
}

/** Where content comes from: `--data` and `--pack`. */
export interface ContentSource {
  data?: string;
  pack?: readonly string[];
}

/** The files of the game's own pack, and each other pack whole. */
export function readSource({ data, pack = [] }: ContentSource): { own: ContentFiles; packs: Pack[] } {
  const own = readDataFolder(data);
  const packs: Pack[] = [];
  for (const path of pack) {
    const warnings: string[] = [];
    const earlier = [own, ...packs.map(({ files }) => files)];
    const read = readPack(path, entriesOfPack(path), earlier, (message) => warnings.push(message));
    for (const message of warnings) printWarning(`pack "${read.info.id}": ${message}`);
    packs.push(read);
  }
  return { own, packs };
}

/** The files of the game's own pack, and then of each other one. */
export function readPacks(source: ContentSource = {}): ContentFiles[] {
  const { own, packs } = readSource(source);
  return [own, ...packs.map(({ files }) => files)];
}

export function contentFor(source: ContentSource): Content {
  const content = parseContent(readPacks(source), KINDS);
  content.memo.keepForManyRuns();
  return content;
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
