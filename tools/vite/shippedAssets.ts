import { readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { ART_URL, MANIFEST_URL } from '../../src/platform/art.ts';
import { VERSION_META } from '../../src/platform/offline/version.ts';
import { contentHash } from '../bake/cache.ts';
import { filesIn } from '../files.ts';
import { bundleArt } from './bundleArt.ts';

const BAKED = 'assets/baked/';
const FAVICON = 'assets/icon.svg';

/** By their paths in the site. */
function shippedFiles(publicDir: string): Map<string, Buffer> {
  const read = (path: string): Buffer => readFileSync(join(publicDir, path));
  const paths = [FAVICON, ...filesIn(join(publicDir, BAKED)).map((file) => BAKED + file)];
  const art = paths.filter((path) => path.startsWith(ART_URL));
  const { files, bundles } = bundleArt(new Map(art.map((path) => [path.slice(ART_URL.length), read(path)])));
  const manifest = { ...JSON.parse(String(read(MANIFEST_URL))), bundles };
  return new Map([
    ...paths.filter((path) => !path.startsWith(ART_URL)).map((path) => [path, read(path)] as const),
    ...[...files].map(([file, bytes]) => [ART_URL + file, bytes] as const),
    [MANIFEST_URL, Buffer.from(JSON.stringify(manifest))],
  ]);
}

/** Puts the baked assets and the favicon into a build, and stamps its page; the rest of public/ is their source. */
export function shippedAssets(): Plugin {
  let files = new Map<string, Buffer>();
  return {
    name: 'lanternfall:shipped-assets',
    apply: 'build',
    config: () => ({ build: { copyPublicDir: false } }),
    buildStart() {
      files = shippedFiles(this.environment.config.publicDir);
    },
    transformIndexHtml: {
      order: 'post',
      // The page already names the code by its hash. Baked files keep their names, so they are hashed here.
      handler(html) {
        const content = contentHash(html, ...files.values()).slice(0, 16);
        return [{ tag: 'meta', attrs: { name: VERSION_META, content }, injectTo: 'head' }];
      },
    },
    async writeBundle() {
      const { root, build } = this.environment.config;
      for (const [path, bytes] of files) {
        const file = resolve(root, build.outDir, path);
        await mkdir(dirname(file), { recursive: true });
        await writeFile(file, bytes);
      }
    },
  };
}
