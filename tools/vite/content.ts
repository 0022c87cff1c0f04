import type { Plugin } from 'vite';
import { normalizePath } from 'vite';
import { parseContent } from '../../src/content/index.ts';
import { DATA_DIR, readDataFolder } from '../data/index.ts';

const MODULE = 'virtual:content';
const RESOLVED = `\0${MODULE}`;

function checkedModule(): string {
  const files = readDataFolder();
  parseContent(files);
  return `export default ${JSON.stringify(files)};`;
}

/** Serves the text of the content files as `virtual:content`. Bad content stops a build or the server's start. */
export function content(): Plugin {
  return {
    name: 'lanternfall:content',
    buildStart() {
      checkedModule();
    },
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load: (id) => (id === RESOLVED ? checkedModule() : undefined),
    hotUpdate({ file }) {
      if (!file.startsWith(`${normalizePath(DATA_DIR)}/`)) return undefined;
      const { moduleGraph, hot } = this.environment;
      const module = moduleGraph.getModuleById(RESOLVED);
      if (module) moduleGraph.invalidateModule(module);
      hot.send({ type: 'full-reload' });
      return [];
    },
  };
}
