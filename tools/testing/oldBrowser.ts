import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { openDB } from 'idb';
import { emptyStorage } from './storage.ts';

interface StoredProfile {
  databases: {
    name: string;
    version: number;
    stores: { name: string; autoIncrement: boolean; rows: { key: IDBValidKey; value?: unknown; bytes?: string }[] }[];
  }[];
  localStorage: Record<string, string>;
}

/** Gives Node the storage of a real browser that played format 1. `change` may edit its JSON text first. */
export async function oldBrowser(change = (text: string) => text): Promise<void> {
  const file = readFileSync(new URL('../fixtures/format-1/browser.json.gz', import.meta.url));
  const profile: StoredProfile = JSON.parse(change(gunzipSync(file).toString()));
  const local = emptyStorage();
  for (const [key, text] of Object.entries(profile.localStorage)) local.set(key, text);
  for (const { name, version, stores } of profile.databases) {
    const database = await openDB(name, version, {
      upgrade(empty) {
        for (const store of stores) empty.createObjectStore(store.name, { autoIncrement: store.autoIncrement });
      },
    });
    for (const store of stores) {
      for (const { key, value, bytes } of store.rows) {
        await database.put(store.name, bytes === undefined ? value : new Uint8Array(Buffer.from(bytes, 'base64')), key);
      }
    }
    database.close();
  }
}
