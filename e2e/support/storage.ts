import type { Page } from '@playwright/test';

/** Leaves the game for an empty page of the same site, from which its storage can be read and spoilt. */
export async function leaveGame(page: Page): Promise<void> {
  await page.route('**/elsewhere', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('elsewhere');
}

/** Reads a whole store once the writes already begun are over, after putting `replacement` in the player's slot. */
function visitStore(page: Page, store: string, replacement?: unknown): Promise<unknown[]> {
  return page.evaluate(
    async ({ store, replacement }) => {
      const resultOf = <Result>(request: IDBRequest<Result>) =>
        new Promise<Result>((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const database = await resultOf(indexedDB.open('lanternfall'));
      const transaction = database.transaction(store, replacement === undefined ? 'readonly' : 'readwrite');
      const done = new Promise((resolve) => transaction.addEventListener('complete', resolve));
      if (replacement !== undefined) transaction.objectStore(store).put(replacement, 'player');
      const values = await resultOf(transaction.objectStore(store).getAll());
      await done;
      database.close();
      return values;
    },
    { store, replacement },
  );
}

export function storedIn(page: Page, store: string): Promise<unknown[]> {
  return visitStore(page, store);
}

export interface StoredRecord {
  version: number;
  world: string;
  run: string;
}

export async function latestRecord(page: Page): Promise<StoredRecord> {
  return (await storedIn(page, 'latest')).at(-1) as StoredRecord;
}

export async function replaceRecord(page: Page, store: 'latest' | 'previous', record: unknown): Promise<void> {
  await visitStore(page, store, record);
}

/** Changes the player's latest record behind the game's back, and returns what it is now. */
export async function spoilLatest(page: Page, change: (record: StoredRecord) => unknown): Promise<unknown> {
  const spoilt = change(await latestRecord(page));
  await replaceRecord(page, 'latest', spoilt);
  return spoilt;
}
