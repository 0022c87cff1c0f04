import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { ContentError, parseContent } from '../../src/content/index.ts';
import { DATA_DIR, readDataFolder, writeSheets } from '../data/index.ts';

const MODULE = 'virtual:content';
const RESOLVED = `\0${MODULE}`;

/** Serves the text of a data folder's files as `virtual:content`. Bad content stops a build, or covers the page. */
export function content(dir: string = DATA_DIR): Plugin {
  return {
    name: 'lanternfall:content',
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load(id) {
      if (id !== RESOLVED) return undefined;
      const files = readDataFolder(dir);
      parseContent(files);
      return `export default ${JSON.stringify(files)};`;
    },
    hotUpdate({ file }) {
      const { name, moduleGraph, hot, logger } = this.environment;
      if (name !== 'client' || !file.startsWith(`${normalizePath(resolve(dir))}/`)) return undefined;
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
