import { defineConfig } from 'vitest/config';

const LONG = '{src,tools}/**/*.long.test.ts';

/** Vite's module runner reaches every import through a getter, which makes the simulation several times slower. */
const NATIVE = { experimental: { viteModuleRunner: false, nodeLoader: false }, execArgv: ['--import', 'tsx'] };

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    // A time limit is only there to end a hang.
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{src,tools}/**/*.test.{ts,tsx}'],
          exclude: [LONG],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      { test: { name: 'long', include: [LONG], testTimeout: 3_600_000, hookTimeout: 3_600_000, ...NATIVE } },
    ],
  },
});
