import { type DBSchema, openDB } from 'idb';
import type { SlotName } from './database.ts';

interface Stores extends DBSchema {
  entries: { key: string; value: unknown };
  replays: { key: string; value: unknown };
  /** The chapters of the run that is on in each slot. */
  drafts: { key: [SlotName, number]; value: unknown };
}

/** One past run. Without `replay`, the stored one stays; null removes it. */
export interface Filing {
  id: string;
  /** Null removes it. */
  entry: unknown;
  replay?: Uint8Array | null;
}

/** Past runs and their recordings. It is a database apart from the saves, so that no fault in it can touch them. */
export interface Archive {
  entries(): Promise<unknown[]>;
  replay(id: string): Promise<unknown>;
  /** All or nothing. `decide` is given the stored entries inside the write, so that two tabs lose nothing of each other's. */
  file(decide: (entries: unknown[]) => Filing[]): Promise<void>;
  draft(slot: SlotName): Promise<unknown[]>;
  /** Replaces the draft's chapters from `first` on. */
  writeDraft(slot: SlotName, first: number, chapters: readonly unknown[]): Promise<void>;
}

function draftFrom(slot: SlotName, first: number): IDBKeyRange {
  return IDBKeyRange.bound([slot, first], [slot, Number.POSITIVE_INFINITY]);
}

/** Rejects if storage is blocked. */
export async function openArchive(): Promise<Archive> {
  const database = await openDB<Stores>('lanternfall-history', 1, {
    upgrade(empty) {
      for (const store of ['entries', 'replays', 'drafts'] as const) empty.createObjectStore(store);
    },
    blocking: () => database.close(),
  });

  async function file(decide: (entries: unknown[]) => Filing[]): Promise<void> {
    const transaction = database.transaction(['entries', 'replays'], 'readwrite');
    const entries = transaction.objectStore('entries');
    const replays = transaction.objectStore('replays');
    async function write(): Promise<void> {
      try {
        for (const { id, entry, replay } of decide(await entries.getAll())) {
          await (entry === null ? entries.delete(id) : entries.put(entry, id));
          if (replay !== undefined) await (replay === null ? replays.delete(id) : replays.put(replay, id));
        }
      } catch (cause) {
        if (!transaction.error) transaction.abort();
        throw cause;
      }
    }
    await Promise.all([write(), transaction.done]);
  }

  async function writeDraft(slot: SlotName, first: number, chapters: readonly unknown[]): Promise<void> {
    const { store, done } = database.transaction('drafts', 'readwrite');
    async function write(): Promise<void> {
      await store.delete(draftFrom(slot, first));
      for (const [index, chapter] of chapters.entries()) await store.put(chapter, [slot, first + index]);
    }
    await Promise.all([write(), done]);
  }

  return {
    entries: () => database.getAll('entries'),
    replay: (id) => database.get('replays', id),
    file,
    draft: (slot) => database.getAll('drafts', draftFrom(slot, 0)),
    writeDraft,
  };
}
