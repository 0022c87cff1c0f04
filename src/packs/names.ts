/** Windows and macOS ignore letter case, so a file goes by the name that the game knows it by. */
import { type ContentFiles, contentError } from '../content/index.ts';
import type { Entry } from './entries.ts';

const STRINGS = /^strings\/([^/]+)(\/.*)/;

/** As `pt-BR` and `zh-Hant` are written. */
function languageCodeOf(path: string, folder: string): string {
  try {
    return Intl.getCanonicalLocales(folder.replaceAll('_', '-'))[0] ?? folder;
  } catch {
    throw contentError(path, 'folder name', `"${folder}" is not the code of a language, such as fr or pt-BR`);
  }
}

function byLowerCase(names: readonly string[]): Map<string, string> {
  return new Map(names.map((name) => [name.toLowerCase(), name]));
}

/** Each file by its usual name: that of an earlier pack's file, or else with its first part and ending in lower case. */
export function byUsualName(entries: readonly Entry[], earlier: readonly ContentFiles[]): Map<string, Entry> {
  const known = byLowerCase(earlier.flatMap(Object.keys));
  const named = new Map<string, Entry>();
  const paths = new Map<string, string>();
  for (const entry of entries) {
    const { path } = entry;
    const name = path
      .replace(/^[^/]+|\.\w+$/g, (part) => part.toLowerCase())
      .replace(STRINGS, (_, folder, table) => `strings/${languageCodeOf(path, folder)}${table.toLowerCase()}`);
    const twin = paths.get(name.toLowerCase());
    if (twin) throw contentError(path, 'file name', `it differs from ${twin} only in letter case`);
    paths.set(name.toLowerCase(), path);
    named.set(known.get(name.toLowerCase()) ?? name, entry);
  }
  return named;
}

/** Where a file's name is an id, as a room's or a drawing's is: spells it as the content does, or else in lower case. */
export function createSpeller(files: ContentFiles, earlier: readonly ContentFiles[]): (name: string) => string {
  const texts = [...earlier, files].flatMap((pack) =>
    Object.entries(pack).flatMap(([file, text]) => (STRINGS.test(file) ? [] : text)),
  );
  const words = new Set(texts.flatMap((text) => text.match(/(?<=["/])[\w-]+(?=["/])/g) ?? []));
  const spelt = byLowerCase([...words]);
  const respell = (part: string): string => {
    const lower = part.toLowerCase();
    return words.has(lower) ? lower : (spelt.get(lower) ?? lower);
  };
  return (name) =>
    STRINGS.test(name) || earlier.some((pack) => name in pack) ? name : name.replace(/(?<=\/)[\w-]+/g, respell);
}
