import { Connection } from './connection.ts';
import { type Database, openDatabase, type SlotName, type Transaction, transact, withDatabase } from './database.ts';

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

/** One slot as one page knows it. */
export interface SlotReading {
  readonly name: SlotName;
  /** As it was when the page last read or wrote it. */
  readonly revision: number;
  /** What it held when it was read, newest first and unchecked. */
  readonly records: readonly unknown[];
}

export interface Slot extends SlotReading {
  /** All or nothing. `stale` means that another page has written since, and nothing was changed. */
  write(writing: Writing): Promise<'written' | 'stale'>;
}

function revisionFrom(stored: unknown): number {
  return Number.isSafeInteger(stored) ? Number(stored) : 0;
}

async function readFrom(database: Database, name: SlotName): Promise<SlotReading> {
  const stores = ['revisions', 'latest', 'previous'] as const;
  const reading = database.transaction(stores);
  const values = Promise.all(stores.map((store) => reading.objectStore(store).get(name)));
  const [[stored, ...records]] = await Promise.all([values, reading.done]);
  return { name, revision: revisionFrom(stored), records: records.filter((record) => record !== undefined) };
}

/** A lower revision is no other tab's: the browser has erased the database, and this page's game is all that is left. */
export async function isStale(transaction: Transaction, { name, revision }: SlotReading): Promise<boolean> {
  return revisionFrom(await transaction.objectStore('revisions').get(name)) > revision;
}

export async function put(transaction: Transaction, slot: SlotReading, writing: Writing): Promise<void> {
  const { name, revision } = slot;
  for (const each of writing.damaged) await transaction.objectStore('damaged').add({ slot: name, ...each });
  await transaction.objectStore('previous').put(writing.previous, name);
  await transaction.objectStore('latest').put(writing.latest, name);
  await transaction.objectStore('revisions').put(revision + 1, name);
}

export function readSlot(name: SlotName): Promise<SlotReading> {
  return withDatabase((database) => readFrom(database, name));
}

export function readDamaged(): Promise<Damaged[]> {
  return withDatabase((database) => database.getAll('damaged'));
}

export async function openSlot(name: SlotName): Promise<Slot> {
  const connection = new Connection(openDatabase);
  const slot = { ...(await connection.use((database) => readFrom(database, name))), write };

  async function write(writing: Writing): Promise<'written' | 'stale'> {
    const outcome = await connection.use((database) =>
      transact(database, async (transaction) => {
        if (await isStale(transaction, slot)) return 'stale' as const;
        await put(transaction, slot, writing);
        return 'written' as const;
      }),
    );
    if (outcome === 'written') slot.revision += 1;
    return outcome;
  }

  return slot;
}
