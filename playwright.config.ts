import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/browser.ts';

/** By a file's name, or by a test's tag. */
const LONG = /\.long\.spec|@long/;
const port = process.env.E2E_PORT ?? '4317';
const url = `http://localhost:${port}/`;

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'browser', grepInvert: LONG },
    { name: 'long', grep: LONG },
  ],
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Without a graphics card the game is drawn in software, so these only end a hang.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: url,
    viewport: { width: 640, height: 360 },
    launchOptions: launchOptions(),
    // Storing the whole game for each test would be slow.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
  webServer: {
    command: `npx vite preview --port ${port} --strictPort`,
    url,
    // Killed outright, Vite leaves its lock behind, and a suite that starts straight after is refused.
    gracefulShutdown: { signal: 'SIGINT', timeout: 10_000 },
  },
});
