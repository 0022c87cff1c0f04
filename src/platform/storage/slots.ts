import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

export type SlotName = 'player' | 'guest';

interface Stores extends DBSchema {
  latest: { key: SlotName; value: unknown };
  previous: { key: SlotName; value: unknown };
  /** Apart from the records, so that it can be compared even when they are damaged. */
  revisions: { key: SlotName; value: unknown };
  damaged: { key: number; value: { slot: SlotName; record: unknown; cause: string } };
}

export interface Damaged {
  record: unknown;
  cause: string;
}

export interface Writing {
  latest: unknown;
  /** The last record known to be good, if there is one. */
  previous: unknown;
  /** Kept in the same transaction that overwrites them. */
  damaged: readonly Damaged[];
}

/** One slot as one page holds it. */
export interface Slot {
  /** What it held when it was opened, newest first and unchecked. */
  readonly records: readonly unknown[];
  /** All or nothing. `stale` means that another page has written since, and nothing was changed. */
  write(writing: Writing): Promise<'written' | 'stale'>;
}

const STORES = ['latest', 'previous', 'revisions', 'damaged'] as const;

async function openDatabase(): Promise<IDBPDatabase<Stores>> {
  const database = await openDB<Stores>('lanternfall', 1, {
    upgrade(empty) {
      for (const store of STORES) empty.createObjectStore(store, { autoIncrement: store === 'damaged' });
    },
    blocking: () => database.close(),
  });
  return database;
}

function revisionFrom(stored: unknown): number {
  return Number.isSafeInteger(stored) ? Number(stored) : 0;
}

/** Rejects if storage is blocked, with a `VersionError` if a newer build has laid out the database. */
export async function openSlot(slot: SlotName): Promise<Slot> {
  const database = await openDatabase();
  const reading = database.transaction(STORES);
  const [stored, ...records] = await Promise.all(
    (['revisions', 'latest', 'previous'] as const).map((store) => reading.objectStore(store).get(slot)),
  );
  let revision = revisionFrom(stored);

  async function write({ latest, previous, damaged }: Writing): Promise<'written' | 'stale'> {
    const transaction = database.transaction(STORES, 'readwrite');
    async function compareAndPut(): Promise<boolean> {
      if (revisionFrom(await transaction.objectStore('revisions').get(slot)) !== revision) return false;
      try {
        for (const each of damaged) await transaction.objectStore('damaged').add({ slot, ...each });
        await transaction.objectStore('previous').put(previous, slot);
        await transaction.objectStore('latest').put(latest, slot);
        await transaction.objectStore('revisions').put(revision + 1, slot);
        return true;
      } catch (cause) {
        // A request that fails aborts by itself, but one that throws would let those before it commit.
        if (!transaction.error) transaction.abort();
        throw cause;
      }
    }
    const [isWritten] = await Promise.all([compareAndPut(), transaction.done]);
    if (!isWritten) return 'stale';
    revision += 1;
    return 'written';
  }

  return { records: records.filter((record) => record !== undefined), write };
}

/** Asks the browser not to clear the saves when it is short of space. It may refuse, and then they are as before. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => false);
}
