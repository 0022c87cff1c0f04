import { cp } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

const SHIPPED = ['assets/baked', 'assets/icon.svg'];

/** Copies the baked assets and the favicon into a build; the rest of public/ is their source. */
export function shippedAssets(): Plugin {
  return {
    name: 'lanternfall:shipped-assets',
    apply: 'build',
    config: () => ({ build: { copyPublicDir: false } }),
    async writeBundle() {
      const { root, publicDir, build } = this.environment.config;
      for (const path of SHIPPED) {
        await cp(join(publicDir, path), resolve(root, build.outDir, path), { recursive: true });
      }
    },
  };
}
