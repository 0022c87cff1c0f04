import { execSync } from 'node:child_process';
import { type BrowserContextOptions, chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { PHONE } from '../../e2e/support/fingers.ts';
import { changeBrowserLanguage } from '../../e2e/support/language.ts';
import { Player } from '../../e2e/support/player.ts';
import { PSEUDO_LANGUAGE } from '../../src/platform/languageCodes.ts';
import { launchOptions, TSX_SHIM } from '../browser.ts';
import { shippedCodes } from '../data/languages.ts';
import { SHOTS } from './scenes.ts';
import { drawSheets, SHEETS } from './sheets/index.ts';

const port = Number(process.env.SHOTS_PORT ?? 5182);

const DEVICES: Record<string, BrowserContextOptions> = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { ...PHONE, deviceScaleFactor: 1.5 },
  small: { ...PHONE, viewport: { width: 640, height: 360 }, deviceScaleFactor: 1.5 },
};

/** Beside English, in which every shot is posed. */
const LANGUAGES = ['ko', PSEUDO_LANGUAGE, ...shippedCodes()];

/** The entries that were named, or all of them if none was. */
function picked<Entry>(entries: Record<string, Entry>, names: readonly string[]): [string, Entry][] {
  const named = Object.entries(entries).filter(([name]) => names.includes(name));
  return named.length > 0 ? named : Object.entries(entries);
}

/** Its bundle is still on the way. */
const BLANK_PICTURE = 'img[src^="data:image/gif"]';

/** In the page. A menu's pictures arrive after the menu. */
async function decodePictures(): Promise<void> {
  // One that waits to be scrolled to would never be decoded.
  for (const image of document.images) image.loading = 'eager';
  await Promise.allSettled([...document.images].map((image) => image.decode()));
}

async function takeShots(names: readonly string[]): Promise<void> {
  const site = { logLevel: 'error', build: { outDir: 'node_modules/.cache/shots' }, preview: { port } } as const;
  await build({ ...site, mode: 'shots' });
  const language = LANGUAGES.find((code) => names.includes(code));
  const server = await preview(site);
  const browser = await chromium.launch(launchOptions());
  try {
    const baseURL = server.resolvedUrls?.local[0];
    for (const [device, options] of picked(DEVICES, names)) {
      for (const [name, { query, pose }] of picked(SHOTS, names)) {
        // A context of its own, so that no shot resumes another's save.
        const context = await browser.newContext({ ...options, baseURL, serviceWorkers: 'block' });
        await context.addInitScript(TSX_SHIM);
        const player = await Player.at(await context.newPage());
        const path = `shots/${name}-${device}${language ? `-${language}` : ''}.png`;
        await player.open(query, 'high');
        await pose(player);
        if (language) await changeBrowserLanguage(player, language);
        // A pose may have used keys, which put a phone's controls away.
        if (options.hasTouch && !name.startsWith('pad-'))
          await player.page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
        await player.page.locator(BLANK_PICTURE).first().waitFor({ state: 'detached' });
        await player.page.evaluate(decodePictures);
        await player.page.screenshot({ path, animations: 'disabled' });
        console.log(path);
        for (const complaint of player.complaints) console.warn(`  ${complaint}`);
        await context.close();
      }
    }
  } finally {
    await browser.close();
    await server.close();
  }
}

async function takeAll(names: readonly string[]): Promise<void> {
  execSync('npm run -s bake', { stdio: 'inherit' });
  const sheets = names.filter((name) => name in SHEETS);
  if (names.length === 0 || sheets.length > 0) await drawSheets(picked(SHEETS, sheets));
  if (names.length === 0 || sheets.length < names.length) await takeShots(names);
}

const names = process.argv.slice(2);
const known = [...Object.keys(SHOTS), ...Object.keys(SHEETS), ...Object.keys(DEVICES), ...LANGUAGES];
const unknown = names.find((name) => !known.includes(name));
if (unknown === undefined) await takeAll(names);
else {
  console.error(`There is no screen, device or language "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exitCode = 1;
}
