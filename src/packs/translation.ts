/** A language pack may lag behind English. Only its lines that still fit are used, and the rest are said in English. */
import { type ContentFiles, contentError, PACK_FILE, parseJson, type Strings } from '../content/index.ts';
import { hashData } from '../rules/hash.ts';
import { FORM, type Forms, isTableOf, linesOf, PLACEHOLDER, tablesOf } from './lines.ts';

/** A row for each line: a fingerprint of the English that it was made from, and its key. Too many for a JSON table's bounds. */
export const RECORD_FILE = 'translated.txt';

function readRecord(text: string): Map<string, string> {
  const rows = text.split('\n').flatMap((row, index): [string, string][] => {
    if (row.trim() === '') return [];
    const [, fingerprint, key] = /^([\da-f]{8}) (.+)$/.exec(row.trim()) ?? [];
    if (fingerprint && key) return [[key, fingerprint]];
    throw contentError(
      RECORD_FILE,
      `line ${index + 1}`,
      'expected a fingerprint and a key, as "translated" writes them',
    );
  });
  return new Map(rows);
}

/** The last is a pair of Korean particles. */
const FORMAT = /^(number|list|[가-힣]+\/[가-힣]+)$/;

/** How a pack's language stands against today's English. The lists hold keys. */
export interface Translation {
  code: string;
  /** How many lines English has. */
  lines: number;
  missing: string[];
  /** Their English is not what was recorded. */
  changed: string[];
  broken: { key: string; cause: string }[];
  /** English has no such line. */
  unused: string[];
  /** They are used, but a change of their English would go unseen. */
  unrecorded: string[];
  /** Of each translated line that English has: the fingerprint on record, and that of today's English. */
  fingerprints: Record<string, { recorded?: string; current: string }>;
}

function placeholdersIn(forms: Forms): { name: string; formats: string[] }[] {
  return [...Object.values(forms).join('\n').matchAll(PLACEHOLDER)].map(([, inside = '']) => {
    const [name = '', ...formats] = inside.replace(/\([^()]*\)/g, '').split(',');
    return { name: name.trim(), formats: formats.map((format) => format.trim()) };
  });
}

function faultOf(forms: Forms, english: Forms): string | undefined {
  const used = placeholdersIn(forms);
  const given = placeholdersIn(english).map(({ name }) => name);
  const isCounted = '_other' in english || given.includes('count');
  const texts = Object.values(forms);
  if (texts.some((text) => text.trim() === '') && !Object.values(english).includes('')) return 'it is empty';
  if (texts.some((text) => /\{\{|\}\}/.test(text.replace(PLACEHOLDER, '')))) return 'its {{ and }} do not pair up';
  if (!('' in forms) && !isCounted) return 'it counts nothing, so it needs a form with no ending';
  if (!('' in forms || '_other' in forms)) return 'it needs the form _other';
  const stray = used.find(({ name }) => !given.includes(name) && !(isCounted && name === 'count'));
  if (stray) return `English has no {{${stray.name}}}`;
  const lacking = given.find((name) => name !== 'count' && !used.some((each) => each.name === name));
  if (lacking) return `it lacks {{${lacking}}}`;
  const unknown = used.flatMap(({ formats }) => formats).find((format) => !FORMAT.test(format));
  return unknown === undefined ? undefined : `there is no format "${unknown}"`;
}

function compare(code: string, lines: Map<string, Forms>, english: Map<string, Forms>, record: Map<string, string>) {
  const missing = [...english.keys()].filter((key) => !lines.has(key));
  const lists = { missing, changed: [], broken: [], unused: [], unrecorded: [] };
  const found: Translation = { code, lines: english.size, ...lists, fingerprints: {} };
  for (const [key, forms] of lines) {
    const source = english.get(key);
    if (!source) {
      found.unused.push(key);
      continue;
    }
    const [recorded, current] = [record.get(key), hashData(source).slice(0, 8)];
    const cause = faultOf(forms, source);
    found.fingerprints[key] = { recorded, current };
    if (cause) found.broken.push({ key, cause });
    else if (recorded === undefined) found.unrecorded.push(key);
    else if (recorded !== current) found.changed.push(key);
  }
  return found;
}

/** A plural form that is not written, as Spanish's for a million, would be said in English: `_other` stands in. */
function usable(table: Strings, prefix: string, leftOut: ReadonlySet<string>, plurals: readonly string[]): Strings {
  const entries = Object.entries(table).flatMap(([name, value]): [string, string | Strings][] => {
    if (typeof value !== 'string') {
      const inner = usable(value, `${prefix}${name}.`, leftOut, plurals);
      return Object.keys(inner).length > 0 ? [[name, inner]] : [];
    }
    if (leftOut.has(prefix + name.replace(FORM, ''))) return [];
    const others = name.endsWith('_other') ? plurals.map((form) => name.replace(FORM, `_${form}`)) : [];
    return [name, ...others.filter((other) => !(other in table))].map((each) => [each, value]);
  });
  return Object.fromEntries(entries);
}

/** Takes each line that cannot be used out of a pack's files. Throws a `ContentError`. */
export function readTranslation(
  code: string,
  recordText: string,
  files: ContentFiles,
  earlier: readonly ContentFiles[],
): { files: ContentFiles; translation: Translation } {
  const tables = tablesOf(files, code);
  if (tables.length === 0 && Object.keys(files).some((file) => file.startsWith('strings/'))) {
    throw contentError(PACK_FILE, 'language.code', `the tables of "${code}" belong in strings/${code}/`);
  }
  const english = [...earlier, files]
    .flatMap(Object.entries<string>)
    .flatMap(([file, text]) => (isTableOf('en', file) ? [parseJson(file, text) as Strings] : []));
  const record = readRecord(recordText);
  const translation = compare(code, linesOf(tables.map(([, table]) => table)), linesOf(english), record);
  const { changed, broken, unused } = translation;
  const leftOut = new Set([...changed, ...broken.map(({ key }) => key), ...unused]);
  const { pluralCategories } = new Intl.PluralRules(code).resolvedOptions();
  const kept = tables.map(([file, table]) => [file, JSON.stringify(usable(table, '', leftOut, pluralCategories))]);
  return { files: { ...files, ...Object.fromEntries(kept) }, translation };
}
