import { gunzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { readGameFile } from '../src/app/files/gameFile.ts';
import { readReplay } from '../src/app/replays/replay.ts';
import { verify } from '../src/app/replays/verify.ts';
import { storedWorldOf } from '../src/app/saves/record.ts';
import { hashRun, hashWorld } from '../src/systems/index.ts';
import { shipped as content } from '../tools/testing/shipped.ts';
import { chooseImport, confirmImport, download, openSavesTab } from './support/files.ts';
import { dismiss, pauseAndSave, pauseInFirstRoom } from './support/moves.ts';
import type { Player } from './support/player.ts';
import { latestRecord, leaveGame, type StoredRecord, spoilLatest, storedIn } from './support/storage.ts';
import { expect, test } from './support/test.ts';

async function playOn(player: Player, ms = 400): Promise<void> {
  await player.button('Resume').click();
  await player.run(1);
  await player.pass(ms);
  await player.run(0);
}

function worldInExport(file: Buffer) {
  return JSON.parse(String(file)).saves.player.world;
}

/** Ends the page's process with no warning, in the transaction that `act` begins, just after it has written to `store`. */
async function killInWrite(player: Player, store: string, act: () => Promise<unknown>): Promise<Player> {
  const { page } = player;
  await page.evaluate((store) => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (this: IDBObjectStore, ...given) {
      // A transaction stays open for as long as it has a request in hand.
      const holdOpen = (): void => {
        document.body.dataset.writing = store;
        this.count().onsuccess = holdOpen;
      };
      const request = put.apply(this, given);
      if (this.name === store) request.addEventListener('success', holdOpen);
      return request;
    };
  }, store);
  await act();
  await page.locator('[data-writing]').waitFor({ state: 'attached' });
  const session = await page.context().newCDPSession(page);
  void session.send('Page.crash').catch(() => undefined);
  await page.waitForEvent('crash');
  await page.close();
  const next = await player.inNewTab();
  await next.open('');
  return next;
}

async function setVisibility(page: Page, state: DocumentVisibilityState): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, state);
}

test('a page killed in the middle of a write leaves the save before it whole', async ({ player }) => {
  const saved = await pauseInFirstRoom(player);
  await playOn(player);
  const next = await killInWrite(player, 'latest', () => player.button('Pause').click());
  expect(await next.state()).toEqual(saved);
  await expect(next.page.getByRole('alert')).toHaveCount(0);
  expect(await storedIn(next.page, 'damaged')).toEqual([]);
});

test('a page killed in the middle of an import has imported nothing', async ({ player }) => {
  await player.open('');
  await openSavesTab(player);
  const empty = await download(player.button('Export'));
  const saved = await pauseInFirstRoom(player);
  await openSavesTab(player);
  await chooseImport(player, empty);
  const next = await killInWrite(player, 'arriving', () => player.button('Replace').click());
  expect(await next.state()).toEqual(saved);
  expect(await storedIn(next.page, 'replaced')).toEqual([]);
});

const DAMAGE: Record<string, (record: StoredRecord) => unknown> = {
  'cut short': (record) => ({ ...record, world: record.world.slice(0, 400) }),
  'wrong in shape': (record) => ({ ...record, run: record.run.replace('"legs"', '"eggs"') }),
};

for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`a record that is ${name} is kept aside, and the game goes on from the same moment`, async ({
    page,
    player,
  }) => {
    await pauseInFirstRoom(player);
    await playOn(player);
    const left = await pauseAndSave(player);
    await leaveGame(page);
    const record = await spoilLatest(page, damage);

    await player.open('');
    expect(await player.state()).toEqual(left);
    await expect(page.getByRole('alert')).toHaveText(/the one before it was loaded/);
    await dismiss(player);
    await openSavesTab(player);
    const report = JSON.parse(String(gunzipSync(await download(player.button('Save a report')))));
    expect(report.damaged).toMatchObject([{ slot: 'player', record }]);
  });
}

test('with storage full play goes on, an export has it, an import is refused, and a reload keeps it', async ({
  page,
  player,
}) => {
  await pauseInFirstRoom(player);
  await leaveGame(page);
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await player.open('');
  await expect(page.getByRole('alert')).toHaveText(/full or blocked/);
  await playOn(player);
  await player.button('Pause').click();
  const unsaved = await player.state();
  const file = await download(player.button('Export'));
  expect(hashRun(worldInExport(file))).toBe(unsaved.hash);

  await dismiss(player);
  await openSavesTab(player);
  await chooseImport(player, file);
  await player.button('Replace').click();
  await expect(page.getByRole('alert')).toHaveText(/full or blocked.*Nothing was changed/);
  await player.open('');
  expect(await player.state()).toEqual(unsaved);
});

test('what is exported where storage is blocked goes on in a tab that has it', async ({ page, player }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await player.open('');
  await player.button('Play').click();
  await player.pass(400);
  await page.keyboard.press('Escape');
  const unsaved = await player.state();
  const file = await download(player.button('Export'));
  await page.close();

  const next = await player.inNewTab();
  await next.open('');
  await openSavesTab(next);
  await chooseImport(next, file);
  await confirmImport(next);
  expect(await next.state()).toEqual(unsaved);
});

test('a stale tab never overwrites what a second tab has played', async ({ page, player }) => {
  await pauseInFirstRoom(player);
  const second = await player.inNewTab();
  await second.open('');
  await playOn(second);
  const played = await pauseAndSave(second);
  await second.page.close();

  await expect(page.getByRole('alert')).toHaveText(/another tab/);
  await player.open('');
  expect(await player.state()).toEqual(played);
});

test('a save from a newer version is left untouched by play and by an import', async ({ page, player }) => {
  await pauseInFirstRoom(player);
  await leaveGame(page);
  const newer = await spoilLatest(page, (record) => ({ ...record, version: record.version + 1 }));
  await player.open('');
  await expect(page.getByRole('alert')).toHaveText(/newer version/);
  await dismiss(player);
  await player.button('Play').click();
  await player.pass(400);
  await player.button('Pause').click();
  await openSavesTab(player);
  await chooseImport(player, await download(player.button('Export')));
  await player.button('Replace').click();
  await expect(page.getByRole('alert')).toHaveText(/newer version.*Nothing was changed/);
  expect(await storedIn(page, 'latest')).toEqual([newer]);
});

test('a minute in the background pauses the run, and no ticks are owed for it', async ({ page, player }) => {
  await pauseInFirstRoom(player);
  await playOn(player);
  const { tick, hash } = await player.state();
  await setVisibility(page, 'hidden');
  await page.clock.fastForward(60_000);
  await setVisibility(page, 'visible');
  await player.pass(200);
  expect(await player.state()).toMatchObject({ hash, paused: true });

  // Nor after a sleep that the page was never told of.
  await player.button('Resume').click();
  await page.clock.fastForward(60_000);
  expect((await player.state()).tick - tick).toBe(20);
});

test('nonsense in the address is explained, starts nothing and leaves the save alone', async ({ page, player }) => {
  const saved = await pauseInFirstRoom(player);
  for (const query of ['play=1&seed=', 'play=yes&speed=1e999', 'bot=%E0%A4%A&scenario=__proto__', 'lang=constructor']) {
    await player.open(query);
    await expect(page.getByRole('alert')).toHaveCount(1);
    expect(await player.state()).toEqual(saved);
  }
});

test('persistent storage is asked for once there is a hero, and Settings says what came of it', async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    let asked = 0;
    navigator.storage.persist = async () => ++asked > 0;
    navigator.storage.persisted = async () => asked === 1;
  });
  await player.open('');
  await openSavesTab(player);
  await expect(page.getByText('may clear your saves')).toBeVisible();
  await player.button('Close').click();
  await player.button('Play').click();
  await player.pass(600);
  await player.button('Pause').click();
  await openSavesTab(player);
  await expect(page.getByText('has agreed to keep your saves')).toBeVisible();
});

const ERRORS: Record<string, (player: Player) => Promise<unknown>> = {
  'a picture': async (player) => {
    await player.page.evaluate(() => Object.assign(CanvasRenderingContext2D.prototype, { drawImage: null }));
    await player.pass(200);
  },
  'a menu': async (player) => {
    await pauseAndSave(player);
    await player.page.evaluate(() => {
      const { createElementNS } = document;
      const failOnce = () => Object.assign(document, { createElementNS }).querySelector('(');
      Object.assign(document, { createElementNS: failOnce });
    });
    await player.button('Settings').click();
  },
  'a press': async (player) => {
    await player.page.evaluate(() => Object.assign(KeyboardEvent.prototype, { preventDefault: null }));
    await player.page.keyboard.press('KeyD');
    await player.page.evaluate(() => Reflect.deleteProperty(KeyboardEvent.prototype, 'preventDefault'));
  },
};

for (const [name, provoke] of Object.entries(ERRORS)) {
  test(`an error in ${name} stops the game, keeps the last save and offers a report`, async ({ page, player }) => {
    await pauseInFirstRoom(player);
    await playOn(player);
    await provoke(player);
    await expect(page.getByRole('alert')).toHaveText(/has stopped.*last good save is safe/);
    expect(player.complaints.splice(0)).not.toEqual([]);
    const stopped = await player.state();
    await player.pass(4000);
    expect(await player.state()).toEqual({ ...stopped, paused: true });

    const report = await download(player.button('Save a report'));
    expect(JSON.parse(String(gunzipSync(report))).error.message).toMatch(/Error/);
    const replay = readReplay(content, await readGameFile(report, 'replay'));
    expect(verify(content, replay)).toMatchObject({ verified: true, hash: stopped.hash });
    const saved = storedWorldOf(await latestRecord(page));
    expect(hashWorld(worldInExport(await download(player.button('Export progress'))))).toBe(hashWorld(saved));

    await page.getByRole('heading', { level: 1 }).focus();
    await page.keyboard.press('Tab');
    await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
    await player.arrive();
    expect((await player.state()).hash).toBe(hashRun(saved));
  });
}

test('an import that cannot even be drawn can be undone from the error page', async ({ page, player }) => {
  const saved = await pauseInFirstRoom(player);
  await openSavesTab(player);
  const file = JSON.parse(String(await download(player.button('Export'))));
  file.saves.player.world.run.gold = 77;
  await chooseImport(player, JSON.stringify(file));
  await page.evaluate(() => sessionStorage.setItem('broken', 'once'));
  await page.addInitScript(() => {
    if (sessionStorage.getItem('broken')) Object.assign(CanvasRenderingContext2D.prototype, { setTransform: null });
    sessionStorage.clear();
  });
  await Promise.all([page.waitForEvent('load'), player.button('Replace').click()]);
  const undo = player.button('Undo the last import');
  await expect(undo).toBeVisible();
  player.complaints.length = 0;
  await Promise.all([page.waitForEvent('load'), undo.click()]);
  await player.arrive();
  expect(await player.state()).toEqual(saved);
});
