import { type ContentFiles, checkedKeysOf, itemRowSchema, monsterRowSchema } from '../content/index.ts';
import type { Entry } from './entries.ts';
import { readSheet } from './sheet/index.ts';
import { roughTextOf, textOf } from './text.ts';

export type Warn = (message: string) => void;

export const SHEETS = [
  { csv: 'monsters.csv', json: 'monsters.json', schema: monsterRowSchema },
  { csv: 'items.csv', json: 'items.json', schema: itemRowSchema },
];

const NAMES_READ = `a room is a .txt file, and the sheets are ${SHEETS.map(({ csv }) => csv).join(' and ')}`;

/** A text file at the top is for people, as a README.txt is. */
export const CONTENT_FILE = /\.json$|\/.*\.txt$/;

/** Every key of the JSON files, since all that a sheet can name is a key somewhere: of its table, or of its strings. */
export function knownIdsIn(packs: readonly ContentFiles[]): string[] {
  const keys = new Set<string>();
  for (const [file, text] of packs.flatMap(Object.entries<string>)) {
    if (file.endsWith('.json')) for (const key of checkedKeysOf(file, text)) keys.add(key);
  }
  return [...keys];
}

/** The content among files that have their usual names. A sheet's JSON is made afresh, so an edit counts at once. */
export function contentFilesOf(
  named: ReadonlyMap<string, Entry>,
  earlier: readonly ContentFiles[],
  warn: Warn,
): ContentFiles {
  const files: Record<string, string> = {};
  for (const [name, { path, read }] of named) {
    if (SHEETS.some(({ csv, json }) => name === csv || (name === json && named.has(csv)))) continue;
    if (CONTENT_FILE.test(name)) files[name] = textOf(path, read());
    else if (/^rooms\/|\.(csv|xlsx?|ods)$/.test(name)) warn(`${path} is not read: ${NAMES_READ}`);
    else if (/\.(json|csv)\.txt$/.test(name)) warn(`${path} is not read: take the .txt off its name`);
  }
  const knownIds = knownIdsIn([...earlier, files]);
  for (const { csv, json, schema } of SHEETS) {
    const sheet = named.get(csv);
    if (!sheet) continue;
    const rows = readSheet(sheet.path, roughTextOf(sheet.path, sheet.read()), schema, { knownIds, warn });
    files[json] = `${JSON.stringify(rows, null, 2)}\n`;
  }
  return files;
}
