import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';

/** Gives Node a browser's empty storage. Returns what lies behind `localStorage`. */
export function emptyStorage(): Map<string, string> {
  const items = new Map<string, string>();
  const localStorage: Storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
    clear: () => items.clear(),
  };
  Object.assign(globalThis, { indexedDB: new IDBFactory(), localStorage });
  return items;
}

/** All that one of the game's object stores holds, once the writes already begun are over. */
export async function storedIn(store: string): Promise<unknown[]> {
  const database = await openDB('lanternfall');
  const values = await database.getAll(store);
  database.close();
  return values;
}

/** Changes the player's record in a store, behind the game's back. */
export async function tamper(store: string, change: (record: unknown) => unknown): Promise<void> {
  const database = await openDB('lanternfall');
  await database.put(store, change(await database.get(store, 'player')), 'player');
  database.close();
}
