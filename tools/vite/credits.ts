import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create } from 'fontkit';
import type { Plugin } from 'vite';
import { z } from 'zod';
import { ROOT } from '../root.ts';

const MODULE = 'virtual:credits';
const RESOLVED = `\0${MODULE}`;
const LICENCES = 'licences.txt';

/** All that a build ships of others' work. Phaser has eventemitter3 inside it, and the service worker is Workbox. */
const SHIPPED = [
  'phaser',
  'eventemitter3',
  'preact',
  'i18next',
  'es-hangul',
  'idb',
  'inapp-spy',
  'zod',
  'jsonc-parser',
  '@exodus/bytes',
  'maxrects-packer',
  // In the worker that reads a pack.
  'fflate',
  'csv-parse',
  'fastest-levenshtein',
  'workbox-core',
  '@fontsource/source-sans-3',
  '@fontsource/source-serif-4',
  '@fontsource-variable/noto-sans-kr',
  '@fontsource-variable/noto-serif-kr',
];

const manifestSchema = z.object({ name: z.string(), version: z.string(), license: z.string() });

/** Fontsource's licence files leave out the makers' own lines, which the licence says must travel with a font. */
function copyrightOfFont(folder: string): string {
  const file = readdirSync(folder).find((each) => each.endsWith('-normal.woff2')) ?? '';
  const font = create(readFileSync(join(folder, file)));
  if (!('copyright' in font) || !font.copyright) throw new Error(`${join(folder, file)} has no copyright line`);
  return font.copyright;
}

function creditIn(folder: string) {
  const { name, version, license } = manifestSchema.parse(
    JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')),
  );
  return { name, version, licence: license };
}

function licenceIn(folder: string): string {
  const { name, version, licence } = creditIn(folder);
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} has no licence file`);
  const text = readFileSync(join(folder, file), 'utf8').trim();
  const lines = name.startsWith('@fontsource') ? [copyrightOfFont(join(folder, 'files')), text] : [text];
  return `${name} ${version} (${licence})\n\n${lines.join('\n\n')}\n`;
}

/** Serves the list of what is bundled as `virtual:credits`, and ships the licences. A build with a package missing from it fails. */
export function credits(): Plugin {
  const folders = [ROOT, ...SHIPPED.map((name) => join(ROOT, 'node_modules', name))];
  const licences = (): string => folders.map(licenceIn).join(`\n${'-'.repeat(80)}\n\n`);
  return {
    name: 'lanternfall:credits',
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load: (id) => (id === RESOLVED ? `export default ${JSON.stringify(folders.map(creditIn))};` : undefined),
    configureServer({ middlewares }) {
      middlewares.use(`/${LICENCES}`, (_, response) =>
        response.setHeader('Content-Type', 'text/plain').end(licences()),
      );
    },
    generateBundle(_, bundle) {
      const modules = Object.values(bundle).flatMap((output) => (output.type === 'chunk' ? output.moduleIds : []));
      const names = modules.flatMap((id) => /.*node_modules\/((?:@[^/]+\/)?[^./][^/]*)/.exec(id)?.[1] ?? []);
      const uncredited = new Set(names.filter((name) => !SHIPPED.includes(name)));
      if (uncredited.size > 0) this.error(`Add to the list in tools/vite/credits.ts: ${[...uncredited].join(', ')}`);
      this.emitFile({ type: 'asset', fileName: LICENCES, source: licences() });
    },
  };
}
