import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { AUDIO_URL } from '../../src/platform/audio/manifest.ts';
import { VERSION_META } from '../../src/platform/offline/version.ts';
import { APP_ICONS, APP_ICONS_URL } from '../bake/app/icons.ts';
import { LANGUAGE_PACKS } from './content.ts';
import { WHOLE_SLICES } from './koreanFonts.ts';

const INK = '#0b0c18';
/** The plugin takes all of assets/ to have hashed names, and would never fetch changed art or sound again. */
const HASHED_NAME = /^assets\/[^/]+-[\w-]{8}\.\w+$/;
/** Only a launcher shows these, and it keeps its own copy. */
const LARGE_ICONS = `${APP_ICONS_URL}*-512.png`;
const STAMP = new RegExp(`name="${VERSION_META}" content="(\\w+)"`);

/** Makes a build an installable app that plays offline. The development server gets no worker. */
export async function offline(): Promise<Plugin[]> {
  // `npm start` does not install it.
  const { VitePWA } = await import('vite-plugin-pwa');
  let siteDir = '';

  /** A file of another build, as in the middle of an upload, fails the install instead of being stored. */
  function withProof<Entry extends { url: string }>(entry: Entry): Entry {
    const file = readFileSync(join(siteDir, entry.url));
    if (entry.url === 'index.html') return { ...entry, revision: STAMP.exec(String(file))?.[1] };
    return { ...entry, integrity: `sha256-${createHash('sha256').update(file).digest('base64')}` };
  }

  const findSite: Plugin = {
    name: 'lanternfall:find-site',
    configResolved({ root, build }) {
      siteDir = resolve(root, build.outDir);
    },
  };

  const app = VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src',
    filename: 'sw.ts',
    // The worker has a build of its own, which would print its sizes however quiet this one is.
    integration: { configureCustomSWViteBuild: (config) => void Object.assign(config, { logLevel: 'warn' }) },
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Lanternfall',
      short_name: 'Lanternfall',
      description: 'Run and jump through sealed rooms while your cards fight, then duel with the same cards.',
      categories: ['games'],
      display: 'fullscreen',
      orientation: 'landscape',
      background_color: INK,
      theme_color: INK,
      icons: APP_ICONS.map(({ file, size, purpose }) => ({
        src: APP_ICONS_URL + file,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    },
    injectManifest: {
      globPatterns: ['index.html', 'licences.txt', 'assets/**/*'],
      // Few browsers need the sound as MP3, and those keep each file once they have heard it.
      globIgnores: [WHOLE_SLICES, LANGUAGE_PACKS, `${AUDIO_URL}*.mp3`, LARGE_ICONS],
      maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
      dontCacheBustURLsMatching: HASHED_NAME,
      manifestTransforms: [(entries) => ({ manifest: entries.map(withProof) })],
      rollupFormat: 'iife',
    },
  });
  return [findSite, ...app];
}
