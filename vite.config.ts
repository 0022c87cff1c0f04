import { delimiter } from 'node:path';
import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from './src/platform/browsers.ts';
import { bakeOnDemand } from './tools/vite/bakeOnDemand.ts';
import { boot } from './tools/vite/boot.ts';
import { content } from './tools/vite/content.ts';
import { credits } from './tools/vite/credits.ts';
import { examplePack } from './tools/vite/examplePack.ts';
import { koreanFonts } from './tools/vite/koreanFonts.ts';
import { liveArt } from './tools/vite/liveArt.ts';
import { offline } from './tools/vite/offline.ts';
import { shippedAssets } from './tools/vite/shippedAssets.ts';
import { slimPhaser } from './tools/vite/slimPhaser.ts';
import { turnable } from './tools/vite/turnable.ts';

const { LANTERNFALL_DATA: data, LANTERNFALL_PACKS: packs } = process.env;
const source = { data, pack: packs?.split(delimiter).filter(Boolean) };

export default defineConfig(({ command, mode }) => ({
  base: './',
  appType: 'mpa',
  clearScreen: false,
  // Screenshots block the service worker, so their build does not wait for one to be made.
  plugins: [
    content(source),
    koreanFonts(source),
    bakeOnDemand(),
    liveArt(),
    credits(),
    examplePack(),
    boot(),
    shippedAssets(),
    slimPhaser(),
    command === 'build' && mode !== 'shots' && offline(),
  ],
  css: { postcss: { plugins: [turnable()] } },
  build: {
    target: Object.entries({ ...OLDEST_BROWSERS, ios: OLDEST_BROWSERS.safari }).map((browser) => browser.join('')),
    // The game's code is larger than the default limit.
    chunkSizeWarningLimit: 2500,
  },
}));
