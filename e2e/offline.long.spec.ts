import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import type { Player } from './support/player.ts';
import { storedOffline, test } from './support/site.ts';
import { expect } from './support/test.ts';

/** The next version differs only in a file whose name has no hash: the change that is easiest to miss. */
const CHANGED = 'assets/baked/audio/manifest.json';
let scratch = '';
const dirOf = (name: string): string => join(scratch, name);

test.beforeAll(async () => {
  scratch = mkdtempSync(join(tmpdir(), 'lanternfall-'));
  cpSync('public', dirOf('public'), { recursive: true });
  appendFileSync(join(dirOf('public'), CHANGED), '\n\n');
  await build({ logLevel: 'error', publicDir: dirOf('public'), build: { outDir: dirOf('next') } });
});
test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function builtIn(dir: string) {
  const version = /lanternfall-version" content="(\w+)/.exec(readFileSync(join(dir, 'index.html'), 'utf8'))?.[1];
  return { version, bytes: readFileSync(join(dir, CHANGED)).length };
}

/** Which page is running, and which file it is given. */
function runningIn(page: Page) {
  return page.evaluate(
    async (file) => ({
      version: document.querySelector<HTMLMetaElement>('meta[name="lanternfall-version"]')?.content,
      bytes: (await (await fetch(file)).arrayBuffer()).byteLength,
    }),
    CHANGED,
  );
}

/** Has the page look for a new version, as it does when the network returns, and tells how its download ended. */
function lookForUpdate(page: Page): Promise<ServiceWorkerState> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const next = (target: EventTarget, type: string) => new Promise((done) => target.addEventListener(type, done));
    dispatchEvent(new Event('online'));
    await next(registration, 'updatefound');
    const worker = registration.installing;
    if (!worker) throw new Error('No worker is being installed');
    await next(worker, 'statechange');
    return worker.state;
  });
}

async function expectToBecome(player: Player, page: Page, dir: string): Promise<void> {
  await expect(async () => {
    await player.pass(1000);
    // No file is fetched before the page has changed: Chromium keeps the old worker for as long as it has work.
    expect(await page.getAttribute('meta[name="lanternfall-version"]', 'content')).toBe(builtIn(dir).version);
    expect(await runningIn(page)).toEqual(builtIn(dir));
    expect(await page.evaluate(() => 'lanternfall' in window)).toBe(true);
  }).toPass({ intervals: [0] });
}

test('a new version waits for a run in another tab, and then arrives whole in both', async ({ page, player, site }) => {
  site.cacheControl = 'max-age=600';
  await player.open('seed=lantern&play=1');
  await storedOffline(page);
  const idle = await page.context().newPage();
  await idle.goto('?quality=low');
  await expectToBecome(player, idle, 'dist');

  site.dir = dirOf('next');
  expect(builtIn(site.dir).version).not.toBe(builtIn('dist').version);
  expect(await lookForUpdate(idle)).toBe('installed');
  await player.pass(2400);
  for (const tab of [page, idle]) expect(await runningIn(tab)).toEqual(builtIn('dist'));

  await player.button('Pause').click();
  await player.button('Give up').click();
  await page.getByRole('dialog', { name: 'Give up this run?' }).getByRole('button', { name: 'Give up' }).click();
  await player.reach('result');
  await player.pass(2400);
  expect(await runningIn(page)).toEqual(builtIn('dist'));

  await player.button('Continue').click();
  for (const tab of [page, idle]) await expectToBecome(player, tab, site.dir);
});

test('a half-uploaded version is refused, and taken once it is whole', async ({ page, player, site }) => {
  await player.open('');
  await storedOffline(page);
  cpSync(dirOf('next'), dirOf('half'), { recursive: true });
  cpSync(join('dist', CHANGED), join(dirOf('half'), CHANGED));
  site.dir = dirOf('half');
  expect(await lookForUpdate(page)).toBe('redundant');
  await player.pass(1200);
  expect(await runningIn(page)).toEqual(builtIn('dist'));

  site.dir = dirOf('next');
  expect(await lookForUpdate(page)).toBe('installed');
  await expectToBecome(player, page, site.dir);
});
