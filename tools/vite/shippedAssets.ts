import { cp, readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

/** Copies the baked assets and the favicon into a build; the rest of public/ is their source. */
export function shippedAssets(): Plugin {
  return {
    name: 'lanternfall:shipped-assets',
    apply: 'build',
    config: () => ({ build: { copyPublicDir: false } }),
    async writeBundle() {
      const { root, publicDir, build } = this.environment.config;
      const favicons = (await readdir(publicDir)).filter((name) => name.startsWith('favicon.'));
      for (const path of ['assets/baked', ...favicons]) {
        await cp(join(publicDir, path), resolve(root, build.outDir, path), { recursive: true });
      }
    },
  };
}
