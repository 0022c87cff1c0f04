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
import { LANGUAGES_DIR, readShippedLanguage, shippedCodes } from '../data/languages.ts';
import { warnOfMissingDrawings } from '../data/missingDrawings.ts';
import { pseudoTable } from '../data/pseudoLanguage.ts';

const MODULE = 'virtual:content';
const RESOLVED = `\0${MODULE}`;
const DEV_FOLDER = 'served-content';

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

function filesOf(packs: readonly ContentFiles[], isWanted: (file: string) => boolean): ContentFiles[] {
  return packs.map((pack) => Object.fromEntries(Object.entries(pack).filter(([file]) => isWanted(file))));
}

/** The JSON without its spaces and comments. */
function compacted(files: ContentFiles): ContentFiles {
  const compact = (file: string, text: string) =>
    file.endsWith('.json') ? JSON.stringify(parseJson(file, text)) : text;
  return Object.fromEntries(Object.entries(files).map(([file, text]) => [file, compact(file, text)]));
}

/** Makes a file of what `make` returns, and returns code for its address. */
type UrlOf = (name: string, make: () => unknown) => string;

/** The code of a `ServedContent`. */
function moduleOf(packs: ContentFiles[], content: Content, urlOf: UrlOf): string {
  const tablesIn = (code: string, isLater: boolean): Strings[] =>
    content.strings
      .entries()
      .flatMap(([id, table]) => (languageOf(id) === code && isLaterTable(id) === isLater ? [table] : []));
  function languagePack(code: string): FetchedLanguage {
    if (code === PSEUDO_LANGUAGE) {
      return { code, tables: [false, true].flatMap((isLater) => tablesIn(DEFAULT_LANGUAGE, isLater)).map(pseudoTable) };
    }
    const { info, files } = readShippedLanguage(code, packs);
    return { code, fonts: info.language?.fonts, tables: tablesOf(files, code).map(([, table]) => table) };
  }
  const byLanguage = (name: string, codes: string[], make: (code: string) => FetchedLanguage | Strings[]): string =>
    `{ ${codes.map((code) => `${JSON.stringify(code)}: ${urlOf(`${name}-${code}`, () => make(code))}`)} }`;
  const urlOfFiles = (name: string, isWanted: (file: string) => boolean): string =>
    urlOf(name, () => filesOf(packs, isWanted).map(compacted));
  const codes = languagesOf(content);
  const others = codes.filter((code) => code !== DEFAULT_LANGUAGE);
  return `export default {
    checked: ${JSON.stringify(checkedPartOf(content, filesOf(packs, isFirst), KINDS))},
    firstFiles: ${urlOfFiles('first-files', isFirst)},
    scenarios: { ids: ${JSON.stringify(content.scenarios.ids())}, url: ${urlOfFiles('scenarios', isLaterScenario)} },
    languages: ${byLanguage('strings', others, (code) => ({ code, tables: tablesIn(code, false) }))},
    languagePacks: ${byLanguage('language-pack', [...shippedCodes(), PSEUDO_LANGUAGE], languagePack)},
    laterFiles: ${urlOfFiles('later-files', (file) => isLaterWords(file) && !isOtherLanguage(file))},
    laterWords: ${byLanguage('words', codes, (code) => tablesIn(code, true))},
  };`;
}

/** The mistake is in the data, and a trace of the loader would only bury it. */
function withoutTrace(error: unknown): unknown {
  if (error instanceof ContentError) error.stack = '';
  return error;
}

/** Serves the packs as `virtual:content`. Bad content stops a build, or covers the page: a language pack's, once it is asked for. */
export function content(source: ContentSource = {}): Plugin {
  const own = resolve(source.data ?? DATA_DIR);
  const folders = [own, LANGUAGES_DIR, ...(source.pack ?? []).map((path) => resolve(path))];
  /** The dev server makes a file only when it is asked for, since most are not between two edits. */
  const makers = new Map<string, () => unknown>();
  return {
    name: 'lanternfall:content',
    configureServer({ watcher, middlewares }) {
      watcher.add(folders);
      middlewares.use(`/${DEV_FOLDER}`, (request, response, next) => {
        const make = makers.get(request.url ?? '');
        if (!make) return next();
        try {
          const json = JSON.stringify(make());
          response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-cache' }).end(json);
        } catch (error) {
          next(withoutTrace(error));
        }
      });
    },
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load(id) {
      if (id !== RESOLVED) return undefined;
      const urlOf: UrlOf = (name, make) => {
        const file = `${name}.json`;
        if (this.environment.mode !== 'dev') {
          return `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: file, source: JSON.stringify(make()) })}`;
        }
        makers.set(`/${file}`, make);
        return JSON.stringify(`${DEV_FOLDER}/${file}`);
      };
      try {
        const packs = readPacks(source);
        const content = parseContent(packs, KINDS);
        warnOfMissingDrawings(content);
        // With no map of its own, the dev server would make one several times its size.
        return { code: moduleOf(packs, content, urlOf), map: { mappings: '' } };
      } catch (error) {
        throw withoutTrace(error);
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
