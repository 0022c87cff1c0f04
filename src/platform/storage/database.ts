import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, unwrap } from 'idb';
import { abortOnSuspension, suspension } from './suspension.ts';

export const SLOT_NAMES = ['player', 'guest'] as const;
export type SlotName = (typeof SLOT_NAMES)[number];

interface Stores extends DBSchema {
  latest: { key: SlotName; value: unknown };
  previous: { key: SlotName; value: unknown };
  /** Apart from the records, so that it can be compared even when they are damaged. */
  revisions: { key: SlotName; value: unknown };
  damaged: { key: number; value: { slot: SlotName; record: unknown; cause: string } };
  /** The progress that each import took the place of. */
  replaced: { key: number; value: unknown };
  /** The part of an import that belongs outside this database, until it has been put there. */
  arriving: { key: 'rest'; value: unknown };
}

const STORES = ['latest', 'previous', 'revisions', 'damaged', 'replaced', 'arriving'] as const;
const LAYOUT = 2;

export type Database = IDBPDatabase<Stores>;
export type Transaction = IDBPTransaction<Stores, typeof STORES, 'readwrite'>;

/** Rejects if storage is blocked, with a `VersionError` if a newer build has laid out the database. */
export async function openLaidOut<Schema extends DBSchema>(
  name: string,
  layout: number,
  upgrade: (older: IDBPDatabase<Schema>) => void,
) {
  const database: IDBPDatabase<Schema> = await openDB(name, layout, { upgrade, blocking: () => database.close() });
  abortOnSuspension(unwrap(database));
  return database;
}

export function openDatabase(): Promise<Database> {
  return openLaidOut<Stores>('lanternfall', LAYOUT, (older) => {
    for (const store of STORES.filter((name) => !older.objectStoreNames.contains(name))) {
      older.createObjectStore(store, { autoIncrement: store === 'damaged' || store === 'replaced' });
    }
  });
}

/** For one errand. */
export async function withDatabase<Result>(errand: (database: Database) => Promise<Result>): Promise<Result> {
  await suspension.ending;
  const database = await openDatabase();
  return errand(database).finally(() => database.close());
}

export async function allOrNothing<Writing extends Pick<Transaction, 'abort' | 'done' | 'error'>, Result>(
  transaction: Writing,
  change: (transaction: Writing) => Promise<Result>,
): Promise<Result> {
  const changing = change(transaction).catch((cause) => {
    // A request that fails aborts by itself, but one that throws would let those before it commit.
    if (!transaction.error) transaction.abort();
    throw cause;
  });
  const [result] = await Promise.all([changing, transaction.done]);
  return result;
}

/** All or nothing, over every store. */
export function transact<Result>(database: Database, change: (transaction: Transaction) => Promise<Result>) {
  return allOrNothing(database.transaction(STORES, 'readwrite'), change);
}
