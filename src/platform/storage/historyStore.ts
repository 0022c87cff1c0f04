import type { DBSchema, IDBPDatabase } from 'idb';
import { Connection } from './connection.ts';
import { allOrNothing, openLaidOut, type SlotName } from './database.ts';

interface Stores extends DBSchema {
  entries: { key: string; value: unknown };
  replays: { key: string; value: unknown };
  /** The chapters of the run that is on in each slot. */
  drafts: { key: [SlotName, number]; value: unknown };
}

/** One past run. Without `replay`, the stored one stays; null removes it. */
export interface EntryWrite {
  id: string;
  /** Null removes it. */
  entry: unknown;
  replay?: Uint8Array | null;
}

/** Past runs and their recordings. It is a database apart from the saves, so that no fault in it can touch them. */
export interface HistoryStore {
  entries(): Promise<unknown[]>;
  replay(id: string): Promise<unknown>;
  /** All or nothing. `decide` is given the stored entries inside the write, so that two tabs lose nothing of each other's. */
  file(decide: (entries: unknown[]) => EntryWrite[]): Promise<void>;
  draft(slot: SlotName): Promise<unknown[]>;
  /** Replaces the draft's chapters from `first` on. */
  writeDraft(slot: SlotName, first: number, chapters: readonly unknown[]): Promise<void>;
}

function draftFrom(slot: SlotName, first: number): IDBKeyRange {
  return IDBKeyRange.bound([slot, first], [slot, Number.POSITIVE_INFINITY]);
}

type Database = IDBPDatabase<Stores>;

function openDatabase(): Promise<Database> {
  return openLaidOut<Stores>('lanternfall-history', 1, (empty) => {
    for (const store of ['entries', 'replays', 'drafts'] as const) empty.createObjectStore(store);
  });
}

function file(database: Database, decide: (entries: unknown[]) => EntryWrite[]): Promise<void> {
  return allOrNothing(database.transaction(['entries', 'replays'], 'readwrite'), async (transaction) => {
    const entries = transaction.objectStore('entries');
    const replays = transaction.objectStore('replays');
    for (const { id, entry, replay } of decide(await entries.getAll())) {
      await (entry === null ? entries.delete(id) : entries.put(entry, id));
      if (replay !== undefined) await (replay === null ? replays.delete(id) : replays.put(replay, id));
    }
  });
}

function writeDraft(database: Database, slot: SlotName, first: number, chapters: readonly unknown[]): Promise<void> {
  return allOrNothing(database.transaction('drafts', 'readwrite'), async ({ store }) => {
    await store.delete(draftFrom(slot, first));
    for (const [index, chapter] of chapters.entries()) await store.put(chapter, [slot, first + index]);
  });
}

/** Rejects if storage is blocked. */
export async function openHistoryStore(): Promise<HistoryStore> {
  const connection = new Connection(openDatabase);
  await connection.use(async () => {});
  return {
    entries: () => connection.use((database) => database.getAll('entries')),
    replay: (id) => connection.use((database) => database.get('replays', id)),
    file: (decide) => connection.use((database) => file(database, decide)),
    draft: (slot) => connection.use((database) => database.getAll('drafts', draftFrom(slot, 0))),
    writeDraft: (slot, first, chapters) => connection.use((database) => writeDraft(database, slot, first, chapters)),
  };
}
