import { delimiter } from 'node:path';
import { defineConfig } from 'vite';
import { bakeOnDemand } from './tools/vite/bakeOnDemand.ts';
import { content } from './tools/vite/content.ts';
import { credits } from './tools/vite/credits.ts';
import { koreanFonts } from './tools/vite/koreanFonts.ts';
import { liveArt } from './tools/vite/liveArt.ts';
import { offline } from './tools/vite/offline.ts';
import { shippedAssets } from './tools/vite/shippedAssets.ts';

const { LANTERNFALL_DATA: data, LANTERNFALL_PACKS: packs } = process.env;
const source = { data, pack: packs?.split(delimiter).filter(Boolean) };

export default defineConfig(({ mode }) => ({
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
    shippedAssets(),
    mode !== 'shots' && offline(),
  ],
  // Phaser alone is larger than the default limit.
  build: { chunkSizeWarningLimit: 2500 },
}));
