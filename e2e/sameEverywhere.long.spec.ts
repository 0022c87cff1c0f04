import { test as bare } from '@playwright/test';
import { playRun } from '../src/bots/index.ts';
import { openActs } from '../src/content/index.ts';
import { hashAtTick, WHOLE_RUN } from '../tools/testing/sameRun.ts';
import { shipped } from '../tools/testing/shipped.ts';
import { ENGINE_NAMES, inEngine } from './support/engines/index.ts';
import { expect, test } from './support/test.ts';

const WHOLE_RUN_MS = 900_000;

/** A run is filed under the hash of the world as it ended. */
async function filedHash(): Promise<IDBValidKey | undefined> {
  if (!('lanternfall' in window)) return undefined;
  const settled = <Value>(request: IDBRequest<Value>) =>
    new Promise<Value>((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await settled(indexedDB.open('lanternfall-history'));
  const [id] = await settled(database.transaction('entries').objectStore('entries').getAllKeys());
  database.close();
  return id;
}

async function expectNodesHash(open: (query: string) => Promise<unknown>, read: () => Promise<unknown>): Promise<void> {
  bare.setTimeout(WHOLE_RUN_MS);
  await open(`?seed=${WHOLE_RUN.seed}&play=1&bot=${WHOLE_RUN.bot}&speed=50&quality=low`);
  const { hash, act } = playRun(shipped, WHOLE_RUN);
  expect(act, 'the seed must be one on which the bot reaches the last act').toBe(openActs(shipped).length);
  await expect.poll(read, { timeout: WHOLE_RUN_MS }).toBeDefined();
  expect(await read()).toBe(hash);
}

for (const engine of ENGINE_NAMES) {
  bare(`a whole run has the same hash in ${engine} as in Node`, ({ baseURL }) =>
    inEngine(engine, (browser) =>
      expectNodesHash(
        (query) => browser.goto(baseURL + query),
        () => browser.evaluate(filedHash).then((hash) => hash ?? undefined),
      ),
    ),
  );
}

bare('a whole run has the same hash in Chromium as in Node', async ({ page }) => {
  await expectNodesHash(
    (query) => page.goto(query),
    () => page.evaluate(filedHash),
  );
});

test('a run has the same hash with every menu opened on the way', async ({ player, page }) => {
  async function visitTabs(): Promise<void> {
    for (const tab of await page.getByRole('dialog').last().getByRole('tab').all()) await tab.click();
    await player.pass(200);
  }

  await player.open('seed=menus&play=1&bot=skilled&speed=3');
  await page.keyboard.press('KeyM');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  for (const screen of ['play', 'offer', 'duel', 'reward']) {
    await player.until((state) => state.screen === screen);
    await page.keyboard.press('Escape');
    await visitTabs();
    for (const menu of ['Codex', 'Settings']) {
      await player.button(menu).click();
      await visitTabs();
      await page.keyboard.press('Escape');
    }
    await player.button('Resume').click();
  }
  const { tick, hash } = await player.until(({ screen }) => screen === 'play');
  expect(hash).toBe(hashAtTick({ seed: 'menus', bot: 'skilled' }, tick));
});
