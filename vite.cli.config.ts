import { defineConfig } from 'vite';

/** The command line as one file that needs no other package. */
export default defineConfig({
  publicDir: false,
  // Some packages name a build for bundlers only as `module`.
  ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
  build: {
    ssr: 'tools/cli/index.ts',
    target: 'node20',
    outDir: 'lib',
    license: { fileName: 'licences.md' },
    rolldownOptions: { output: { entryFileNames: 'lanternfall.js', banner: '#!/usr/bin/env node' } },
  },
});
