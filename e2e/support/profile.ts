import type { Page } from '@playwright/test';
import { readFixture } from '../../tools/fixtures/stored.ts';
import { leaveGame } from './storage.ts';

interface StoredRow {
  key: IDBValidKey;
  value?: unknown;
  /** In base64. */
  bytes?: string;
}

/** All that a browser holds of the game, as `tools/fixtures/format-1/browser.json.gz` has it. */
export interface BrowserProfile {
  databases: { name: string; version: number; stores: { name: string; autoIncrement: boolean; rows: StoredRow[] }[] }[];
  localStorage: Record<string, string>;
}

/** Gives the page's site this storage, as if an earlier version had left it. */
export async function installProfile(page: Page, profile: BrowserProfile): Promise<void> {
  await leaveGame(page);
  // As text, since Playwright is slow to hand over so many small values.
  await page.evaluate(async (text) => {
    const { databases, localStorage: items }: BrowserProfile = JSON.parse(text);
    for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value);
    for (const { name, version, stores } of databases) {
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => {
        for (const { name, autoIncrement, rows } of stores) {
          const store = request.result.createObjectStore(name, { autoIncrement });
          for (const { key, value, bytes } of rows) {
            store.put(bytes ? Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0)) : value, key);
          }
        }
      };
      await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
      request.result.close();
    }
  }, JSON.stringify(profile));
}

/** A profile of format 1 that holds only these records: the player's latest, and those that it could not read. */
export function profileWith({ latest, damaged = [] }: { latest?: unknown; damaged?: unknown[] }): BrowserProfile {
  const [saves]: BrowserProfile['databases'] = readFixture('format-1', 'browser.json.gz').databases;
  const rows: Record<string, StoredRow[]> = {
    latest: latest ? [{ key: 'player', value: latest }] : [],
    damaged: damaged.map((record, index) => ({ key: index + 1, value: { slot: 'player', record, cause: '' } })),
  };
  const databases = saves
    ? [{ ...saves, stores: saves.stores.map((each) => ({ ...each, rows: rows[each.name] ?? [] })) }]
    : [];
  return { databases, localStorage: {} };
}

/** One of the first release's records, with its world's text changed. */
export function releasedRecord(name: string, change = (world: string): string => world): { world: string } {
  const record = readFixture('format-1', `saves/${name}.json.gz`);
  return { ...record, world: change(record.world) };
}
