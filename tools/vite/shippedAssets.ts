import { readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { VERSION_META } from '../../src/platform/offline/version.ts';
import { contentHash } from '../bake/cache.ts';
import { filesIn } from '../files.ts';

const BAKED = 'assets/baked';
const SHIPPED = [BAKED, 'assets/icon.svg'];

/** Copies the baked assets and the favicon into a build, and stamps its page; the rest of public/ is their source. */
export function shippedAssets(): Plugin {
  let bakedDir = '';
  return {
    name: 'lanternfall:shipped-assets',
    apply: 'build',
    config: () => ({ build: { copyPublicDir: false } }),
    configResolved({ publicDir }) {
      bakedDir = join(publicDir, BAKED);
    },
    transformIndexHtml: {
      order: 'post',
      // The page already names the code by its hash. Baked files keep their names, so they are hashed here.
      handler(html) {
        const baked = filesIn(bakedDir).map((file) => readFileSync(join(bakedDir, file)));
        const content = contentHash(html, ...baked).slice(0, 16);
        return [{ tag: 'meta', attrs: { name: VERSION_META, content }, injectTo: 'head' }];
      },
    },
    async writeBundle() {
      const { root, publicDir, build } = this.environment.config;
      for (const path of SHIPPED) {
        await cp(join(publicDir, path), resolve(root, build.outDir, path), { recursive: true });
      }
    },
  };
}
