import { loadContent } from '../tools/data/index.ts';
import { filesBeforePlay, kilobytesOf, SHIPPING_LIMITS, storedFiles } from '../tools/downloads.ts';
import { filesIn } from '../tools/files.ts';
import { test as hosted, storedOffline } from './support/site.ts';
import { expect, test } from './support/test.ts';

const SITE = 'dist';
const REGIONS = loadContent().regions.ids();

test('the site has few enough files for a portal, and the whole game is within its size', () => {
  expect(filesIn(SITE).length).toBeLessThan(SHIPPING_LIMITS.files);
  const stored = storedFiles(SITE);
  expect(stored).toContain('assets/baked/art/manifest.json');
  expect(kilobytesOf(SITE, stored)).toBeLessThan(SHIPPING_LIMITS.wholeKb);
});

test('the download before Play is within its size', async ({ page }) => {
  const files = await filesBeforePlay(page, 'en');
  expect(files).toContain('assets/baked/art/manifest.json');
  expect(kilobytesOf(SITE, files)).toBeLessThanOrEqual(SHIPPING_LIMITS.beforePlayKb);
});

test('a run fetches the art and music of its own region, and of no other', async ({ page, player }) => {
  const words = new Set<string>();
  page.on('request', (request) => {
    for (const word of /assets\/baked\/(.*)/.exec(request.url())?.[1]?.split(/\W/) ?? []) words.add(word);
  });
  const music = page.waitForResponse(/grove\.ogg/);
  await player.open('seed=lantern&play=1&route=grove');
  await page.keyboard.press('KeyS');
  await player.pass(3000);
  await music;
  expect(REGIONS.filter((region) => words.has(region))).toEqual(['grove']);
});

test('a bundle of pictures that fails to come is asked for again', { tag: '@long' }, async ({ page, player }) => {
  await page.route('**/pages/pictures/icons-*', (route) => route.fulfill({ body: 'Sign in to Wi-Fi' }));
  await player.open('scenario=e2e-duel');
  await player.reachTurn();
  const icon = page.locator('img[src*="icons/"]').first();
  const width = () => icon.evaluate((image: HTMLImageElement) => image.naturalWidth);
  await expect.poll(width).toBe(1);
  await page.unrouteAll();
  await expect.poll(() => player.pass(1000).then(width)).toBeGreaterThan(1);
});

hosted('with Save-Data the game is stored only when the player asks', { tag: '@long' }, async ({ page, player }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { saveData: true } }));
  async function openDeviceTab(): Promise<void> {
    await player.open('');
    await player.button('Settings').click();
    await page.getByRole('tab', { name: 'Device' }).click();
    await player.pass(1000);
  }
  await openDeviceTab();
  await expect(page.getByText(/Data Saver is on/)).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);

  await player.button('Save it anyway').click();
  await storedOffline(page);
  await openDeviceTab();
  await expect(page.getByText('Ready to play offline.')).toBeVisible();
});
