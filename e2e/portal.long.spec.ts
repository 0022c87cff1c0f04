import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chromium, type Frame, type Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { launchOptions } from '../tools/browser.ts';
import { test } from './support/site.ts';
import { expect } from './support/test.ts';

/** The game keeps its own origin, as it must for its scripts to load and its saves to last. */
const SANDBOX = 'allow-scripts allow-same-origin allow-downloads';
const VIEWPORT = { width: 800, height: 500 };

function unzipInto(folder: string): void {
  const zip = `${folder}.zip`;
  mkdirSync(folder, { recursive: true });
  execFileSync(process.execPath, ['--import', 'tsx', 'tools/zip.ts', zip]);
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

async function gameIn(page: Page): Promise<Frame> {
  const frame = await (await page.waitForSelector('iframe')).contentFrame();
  if (!frame) throw new Error('The portal has no frame');
  await frame.waitForFunction(() => 'lanternfall' in window);
  return frame;
}

function stateOf(game: Frame) {
  return game.evaluate(() => window.lanternfall.state());
}

/** Starts a run, runs and jumps, and clicks away. Returns the list of the page's faults, which goes on growing. */
async function playInPortal(page: Page, siteUrl: string): Promise<string[]> {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
  // To a browser, localhost and 127.0.0.1 are different sites.
  await page.goto(`${siteUrl.replace('127.0.0.1', 'localhost')}portal.html`);
  const game = await gameIn(page);

  await game.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(() => stateOf(game)).toMatchObject({ screen: 'play', hero: { grounded: true } });
  const startX = (await stateOf(game)).hero?.x ?? 0;
  await page.keyboard.down('ArrowRight');
  await game.waitForFunction((x) => (window.lanternfall.state().hero?.x ?? 0) > x + 32, startX);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.down('Space');
  await game.waitForFunction(() => window.lanternfall.state().hero?.grounded === false);
  await page.keyboard.up('Space');
  await game.waitForFunction(() => window.lanternfall.state().hero?.grounded);
  expect(await page.evaluate(() => scrollY), 'the keys scrolled the portal').toBe(0);

  await page.getByRole('heading', { name: 'A portal' }).click();
  await expect.poll(() => stateOf(game)).toMatchObject({ paused: true });
  return faults;
}

// Without this feature, Chromium gives a frame of another site no storage at all.
test.use({ viewport: VIEWPORT, launchOptions: launchOptions(['ThirdPartyStoragePartitioning']) });

test.beforeEach(({ site }, info) => {
  site.dir = info.outputPath('unzipped');
  unzipInto(site.dir);
  writeFileSync(
    join(site.dir, 'portal.html'),
    `<!doctype html><link rel="icon" href="data:,"><body style="height: 3000px"><h1>A portal</h1>
    <iframe src="${site.url}index.html?v=1" width="640" height="360" sandbox="${SANDBOX}" allow="autoplay; gamepad"></iframe>`,
  );
});

test('the zip plays and saves from a sub-path, in a frame of another site’s page', async ({ page, site }) => {
  const faults = await playInPortal(page, site.url);
  const { hash } = await stateOf(await gameIn(page));
  await page.reload();
  expect(await stateOf(await gameIn(page))).toMatchObject({ hash, paused: true });
  expect(faults).toEqual([]);
});

test('a frame that is refused storage still plays, and says that it cannot save', async ({ site }) => {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: VIEWPORT });
    const faults = await playInPortal(page, site.url);
    await expect((await gameIn(page)).getByText(/storage is full or blocked/)).toBeVisible();
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
