import { execSync } from 'node:child_process';
import { type Browser, type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { build, preview } from 'vite';
import { skipPixels } from '../../../e2e/support/graphics.ts';
import { launchOptions, TSX_SHIM } from '../../browser.ts';

export const SITE_DIR = 'node_modules/.cache/bench';
export const PHASER_FILE = 'node_modules/phaser/dist/phaser.esm.min.js';

const CONFIG = {
  logLevel: 'error',
  build: { outDir: SITE_DIR },
  preview: { port: Number(process.env.BENCH_PORT ?? 5184) },
} as const;

/** Drawing in software costs by the pixel, and the script does the same work at any size. */
const TINY = { width: 320, height: 180 };

/** For rows that use the menus: laid out as on a phone, but with few pixels. */
export const PHONE_SIZED = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 0.4 };

export interface Site {
  browser: Browser;
  newPage(options?: BrowserContextOptions): Promise<Page>;
}

let built: Promise<unknown> | undefined;

async function buildSite(): Promise<void> {
  execSync('npm run -s bake', { stdio: 'inherit' });
  await build(CONFIG);
}

/** Serves the real build, which is made once for all rows, to a browser of its own. */
export async function withSite<Result>(use: (site: Site) => Promise<Result>): Promise<Result> {
  built ??= buildSite();
  await built;
  const server = await preview(CONFIG);
  const browser = await chromium.launch(launchOptions());
  async function newPage(options: BrowserContextOptions = {}): Promise<Page> {
    const baseURL = server.resolvedUrls?.local[0];
    const page = await browser.newPage({ baseURL, serviceWorkers: 'block', viewport: TINY, ...options });
    await page.addInitScript(TSX_SHIM);
    await skipPixels(page);
    return page;
  }
  try {
    return await use({ browser, newPage });
  } finally {
    await browser.close();
    await server.close();
  }
}
