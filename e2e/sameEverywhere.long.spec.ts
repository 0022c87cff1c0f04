import { test as bare, chromium, firefox, type Page } from '@playwright/test';
import { playRun } from '../src/bots/index.ts';
import { firefoxOptions, launchOptions } from '../tools/browser.ts';
import { content } from '../tools/testing/content.ts';
import { expect, test } from './support/test.ts';

/** A run is filed under the hash of the world as it ended. */
function filedHash(page: Page) {
  return page.evaluate(async () => {
    const settled = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await settled(indexedDB.open('lanternfall-history'));
    const [id] = await settled(database.transaction('entries').objectStore('entries').getAllKeys());
    database.close();
    return id;
  });
}

const BROWSERS = { Chromium: () => chromium.launch(launchOptions()), Firefox: () => firefox.launch(firefoxOptions()) };

for (const [name, launch] of Object.entries(BROWSERS)) {
  bare(`a whole run has the same hash in ${name} as in Node`, async ({ baseURL }) => {
    bare.setTimeout(900_000);
    const { hash, act } = playRun(content, { seed: 'everywhere', bot: 'skilled' });
    expect(act).toBe(content.acts.length);
    const browser = await launch();
    try {
      const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
      await page.goto(`${baseURL}?seed=everywhere&play=1&bot=skilled&speed=50&quality=low`);
      await page.waitForFunction(() => 'lanternfall' in window);
      await expect.poll(() => filedHash(page), { timeout: 800_000 }).toBeDefined();
      expect(await filedHash(page)).toBe(hash);
    } finally {
      await browser.close();
    }
  });
}

test('a run has the same hash with every menu opened on the way', async ({ player, page }) => {
  const { hash } = playRun(content, { seed: 'menus', bot: 'careless' });
  async function visitTabs() {
    for (const tab of await page.getByRole('dialog').last().getByRole('tab').all()) await tab.click();
    await player.pass(200);
  }

  await player.open('seed=menus&play=1&bot=careless&speed=10');
  const screens = new Set();
  for (
    let { screen } = await player.state();
    screen !== 'result' && screen !== 'title';
    { screen } = await player.state()
  ) {
    if (!screens.has(screen) && screen !== 'dying') {
      await page.keyboard.press('Escape');
      await visitTabs();
      for (const menu of ['Codex', 'Settings']) {
        await player.button(menu).click();
        await visitTabs();
        await page.keyboard.press('Escape');
      }
      await player.button('Resume').click();
    } else if (screen === 'play') {
      await page.keyboard.press('KeyM');
      await expect(page.getByRole('dialog')).toBeVisible();
      await page.keyboard.press('Escape');
    }
    screens.add(screen);
    await player.pass(200);
  }
  expect([...screens]).toEqual(expect.arrayContaining(['play', 'offer']));
  await expect.poll(() => filedHash(page)).toBe(hash);
});
