import { defineConfig } from 'vite';
import { content } from './tools/vite/content.ts';
import { shippedAssets } from './tools/vite/shippedAssets.ts';

export default defineConfig({
  base: './',
  appType: 'mpa',
  clearScreen: false,
  plugins: [content(process.env.LANTERNFALL_DATA), shippedAssets()],
  // Phaser alone is larger than the default limit.
  build: { chunkSizeWarningLimit: 2500 },
});
