import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import {
  type Content,
  ContentError,
  type ContentFiles,
  checkedPartOf,
  parseContent,
  parseJson,
  type Strings,
} from '../../src/content/index.ts';
import { tablesOf } from '../../src/packs/lines.ts';
import type { FetchedLanguage } from '../../src/platform/content.ts';
import { languageOf, languagesOf } from '../../src/platform/language.ts';
import { DEFAULT_LANGUAGE, PSEUDO_LANGUAGE } from '../../src/platform/languageCodes.ts';
import { KINDS } from '../../src/systems/index.ts';
import { type ContentSource, DATA_DIR, readPacks, SHEETS, writeSheets } from '../data/index.ts';
import { LANGUAGES_DIR, readShippedLanguages } from '../data/languages.ts';
import { warnOfMissingDrawings } from '../data/missingDrawings.ts';
import { pseudoTable } from '../data/pseudoLanguage.ts';

const MODULE = 'virtual:content';
const RESOLVED = `\0${MODULE}`;

/** The built files of the language packs. Few players want each, so the worker stores one only when it is used. */
export const LANGUAGE_PACKS = 'assets/language-pack-*.json';

const isLaterScenario = (file: string): boolean => /^scenarios\/(?!title-)/.test(file);
const isOtherLanguage = (file: string): boolean =>
  file.startsWith('strings/') && !file.startsWith(`strings/${DEFAULT_LANGUAGE}/`);
const isLaterTable = (table: string): boolean => /^[^/]+\/later\//.test(table);
const isLaterWords = (file: string): boolean =>
  file.startsWith('strings/') && isLaterTable(file.slice('strings/'.length));
const isFirst = (file: string): boolean =>
  !isLaterScenario(file) && !isOtherLanguage(file) && !isLaterWords(file) && !file.startsWith('heroes/');

/** Some files of each pack, the JSON without its spaces and comments. */
function filesOf(packs: readonly ContentFiles[], isWanted: (file: string) => boolean): ContentFiles[] {
  const compact = (file: string, text: string) =>
    file.endsWith('.json') ? JSON.stringify(parseJson(file, text)) : text;
  return packs.map((pack) => {
    const wanted = Object.entries(pack).filter(([file]) => isWanted(file));
    return Object.fromEntries(wanted.map(([file, text]) => [file, compact(file, text)]));
  });
}

/** The code of a `ServedContent`. `urlOf` makes a file of a value, and returns code for its address. */
function moduleOf(packs: ContentFiles[], content: Content, urlOf: (name: string, value: unknown) => string): string {
  const tablesIn = (code: string, isLater: boolean): Strings[] =>
    content.strings
      .entries()
      .flatMap(([id, table]) => (languageOf(id) === code && isLaterTable(id) === isLater ? [table] : []));
  const fileOf = (name: string, code: string, value: FetchedLanguage | Strings[]): string =>
    `${JSON.stringify(code)}: ${urlOf(`${name}-${code}`, value)}`;
  const codes = languagesOf(content);
  const languages = codes
    .filter((code) => code !== DEFAULT_LANGUAGE)
    .map((code) => fileOf('strings', code, { code, tables: tablesIn(code, false) }));
  const english = [false, true].flatMap((isLater) => tablesIn(DEFAULT_LANGUAGE, isLater));
  const languagePacks: FetchedLanguage[] = [
    ...readShippedLanguages(packs).map(([code, { info, files }]) => ({
      code,
      fonts: info.language?.fonts,
      tables: tablesOf(files, code).map(([, table]) => table),
    })),
    { code: PSEUDO_LANGUAGE, tables: english.map(pseudoTable) },
  ];
  const firstFiles = filesOf(packs, isFirst);
  return `export default {
    checked: ${JSON.stringify(checkedPartOf(content, firstFiles, KINDS))},
    firstFiles: ${urlOf('first-files', firstFiles)},
    scenarios: { ids: ${JSON.stringify(content.scenarios.ids())}, url: ${urlOf('scenarios', filesOf(packs, isLaterScenario))} },
    languages: { ${languages} },
    languagePacks: { ${languagePacks.map((pack) => fileOf('language-pack', pack.code, pack))} },
    laterFiles: ${urlOf(
      'later-files',
      filesOf(packs, (file) => isLaterWords(file) && !isOtherLanguage(file)),
    )},
    laterWords: { ${codes.map((code) => fileOf('words', code, tablesIn(code, true)))} },
  };`;
}

/** Serves the packs as `virtual:content`. Bad content stops a build, or covers the page. */
export function content(source: ContentSource = {}): Plugin {
  const own = resolve(source.data ?? DATA_DIR);
  const folders = [own, LANGUAGES_DIR, ...(source.pack ?? []).map((path) => resolve(path))];
  return {
    name: 'lanternfall:content',
    configureServer: ({ watcher }) => void watcher.add(folders),
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load(id) {
      if (id !== RESOLVED) return undefined;
      const urlOf = (name: string, value: unknown): string => {
        const json = JSON.stringify(value);
        // The dev server emits no files.
        if (this.environment.mode === 'dev') return JSON.stringify(`data:application/json,${encodeURIComponent(json)}`);
        return `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: `${name}.json`, source: json })}`;
      };
      try {
        const packs = readPacks(source);
        const content = parseContent(packs, KINDS);
        warnOfMissingDrawings(content);
        // With no map of its own, the dev server would make one several times its size.
        return { code: moduleOf(packs, content, urlOf), map: { mappings: '' } };
      } catch (error) {
        // The mistake is in the data, and a trace of the loader would only bury it.
        if (error instanceof ContentError) error.stack = '';
        throw error;
      }
    },
    hotUpdate({ file }) {
      const { name, moduleGraph, hot, logger } = this.environment;
      const dir = folders.findLast((folder) => file.startsWith(`${normalizePath(folder)}/`));
      if (name !== 'client' || !dir) return undefined;
      // The page has already been reloaded for the sheet that this was made from.
      if (SHEETS.some(({ csv, json }) => file.endsWith(`/${json}`) && existsSync(join(dir, csv)))) return [];
      try {
        if (dir === own && /\.csv$/i.test(file)) writeSheets(dir);
      } catch (error) {
        if (!(error instanceof ContentError)) throw error;
        logger.error(error.message);
      }
      const module = moduleGraph.getModuleById(RESOLVED);
      if (module) moduleGraph.invalidateModule(module);
      hot.send({ type: 'full-reload' });
      return [];
    },
  };
}
