import { readdirSync } from 'node:fs';
import sharp from 'sharp';
import { loadContent } from '../tools/data/index.ts';
import { storedOffline, test } from './support/site.ts';
import { expect } from './support/test.ts';

const BAKED_FILES = readdirSync('dist/assets/baked', { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.\w+$/.test(path))
  // Chromium plays the sound from Ogg, and only a launcher shows the large icons.
  .filter((path) => !/(\.mp3|^app\/\w+-512\.png)$/.test(path))
  .map((path) => `assets/baked/${path}`);
const ALL_TEXT = [...new Set(JSON.stringify(loadContent().strings.all()))].join('');
const FONTS = ['400 1em "Source Sans 3"', '600 1em "Source Serif 4"'];

test('after one visit it can be installed, and plays an unseen act with no network', async ({ page, player, site }) => {
  await player.open('');
  await storedOffline(page);

  const browser = await page.context().newCDPSession(page);
  const { errors, data = '', url } = await browser.send('Page.getAppManifest');
  const { start_url, icons } = JSON.parse(data);
  expect([errors, new URL(start_url, url).href]).toEqual([[], site.url]);
  for (const { src, sizes } of icons) {
    const { width, height } = await sharp(await (await page.request.get(src)).body()).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  const loadRareSyllable = () =>
    page.evaluate(() => document.fonts.load('600 1em "Source Serif 4"', '뷁').then(Boolean));
  const isRareStored = () =>
    page.evaluate(async () => (await (await caches.open('lanternfall-fonts')).keys()).length > 0);
  expect(await isRareStored()).toBe(false);
  await loadRareSyllable();
  await expect.poll(isRareStored).toBe(true);

  site.stop();
  await page.context().setOffline(true);
  await player.open('scenario=show-stronghold&utm_source=home');
  const music = page.waitForResponse(/stronghold\.ogg/);
  await page.keyboard.press('Space');
  await player.pass(400);
  expect((await music).ok()).toBe(true);
  expect((await player.state()).screen).toBe('play');

  // Each of these throws if a file cannot be had.
  await loadRareSyllable();
  await page.evaluate(
    ({ fonts, text }) => Promise.all(fonts.map((font) => document.fonts.load(font, text))).then(Boolean),
    { fonts: FONTS, text: ALL_TEXT },
  );
  const served = await page.evaluate(
    (files) => Promise.all(files.map(async (file) => (await fetch(file)).ok && file)),
    BAKED_FILES,
  );
  expect(served).toEqual(BAKED_FILES);
});

test("a host's script in the page is no bar to offline play, and a neighbour's cache is left alone", async ({
  page,
  player,
  site,
}) => {
  const neighbour = `workbox-precache-v2-${site.url}other-game/`;
  site.addedToPage = '<script>window.hostWasHere = true</script>';
  await page.addInitScript((name) => {
    if (!navigator.serviceWorker.controller) void caches.open(name);
  }, neighbour);
  await player.open('');
  await storedOffline(page);
  site.stop();
  await player.open('seed=offline&play=1');
  expect(await page.evaluate(() => caches.keys())).toContain(neighbour);
});
