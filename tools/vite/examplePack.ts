import type { Plugin } from 'vite';
import { EXAMPLE_PACK, zipOfPack } from '../data/entries.ts';

const MODULE = 'virtual:example-pack';
const RESOLVED = `\0${MODULE}`;

/** Serves the address of the example's zip, which Settings → Mods offers. */
export function examplePack(): Plugin {
  return {
    name: 'lanternfall:example-pack',
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load(id) {
      if (id !== RESOLVED) return undefined;
      const source = Buffer.from(zipOfPack(EXAMPLE_PACK));
      // The dev server emits no files.
      if (this.environment.mode === 'dev')
        return `export default "data:application/zip;base64,${source.toString('base64')}";`;
      return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: 'ssireum.zip', source })};`;
    },
  };
}
