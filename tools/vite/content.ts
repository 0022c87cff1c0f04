import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { ContentError, parseContent } from '../../src/content/index.ts';
import { warnOfMissingDrawings } from '../data/drawings.ts';
import { DATA_DIR, readDataFolder, SHEETS, writeSheets } from '../data/index.ts';

const MODULE = 'virtual:content';
const RESOLVED = `\0${MODULE}`;

/** Serves the text of a data folder's files as `virtual:content`. Bad content stops a build, or covers the page. */
export function content(dir: string = DATA_DIR): Plugin {
  return {
    name: 'lanternfall:content',
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load(id) {
      if (id !== RESOLVED) return undefined;
      try {
        const files = readDataFolder(dir);
        warnOfMissingDrawings(parseContent(files));
        return `export default ${JSON.stringify(files)};`;
      } catch (error) {
        // The mistake is in the data, and a trace of the loader would only bury it.
        if (error instanceof ContentError) error.stack = '';
        throw error;
      }
    },
    hotUpdate({ file }) {
      const { name, moduleGraph, hot, logger } = this.environment;
      if (name !== 'client' || !file.startsWith(`${normalizePath(resolve(dir))}/`)) return undefined;
      // The page has already been reloaded for the sheet that this was made from.
      if (SHEETS.some(({ csv, json }) => file.endsWith(`/${json}`) && existsSync(join(dir, csv)))) return [];
      try {
        if (file.endsWith('.csv')) writeSheets(dir);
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
