import type { DBSchema, IDBPDatabase } from 'idb';
import type { ContentFiles, PackInfo } from '../../content/index.ts';
import type { Brought } from '../../packs/summary.ts';
import { allOrNothing, openLaidOut } from '../../platform/storage/database.ts';
import type { DrawnArt } from './art/drawnArt.ts';
import type { TimedRecording } from './sounds.ts';

/** What Settings shows of a pack. */
export interface ModSummary {
  info: PackInfo;
  /** Tells one adding of a pack from the next, since an author may keep its version. */
  stamp: string;
  changesPlay: boolean;
  brings: Brought[];
  warnings: string[];
}

/** A pack that has been read, tried and drawn, so that a start has little left to do. */
export interface Mod {
  summary: ModSummary;
  files: ContentFiles;
  art: DrawnArt;
  recordings: TimedRecording[];
}

interface Stores extends DBSchema {
  summaries: { key: string; value: ModSummary };
  mods: { key: string; value: Mod };
}

const STORES = ['summaries', 'mods'] as const;

/** Apart from the saves' database, so that nothing about a pack can touch them. */
async function withDatabase<Result>(errand: (database: IDBPDatabase<Stores>) => Promise<Result>): Promise<Result> {
  const database = await openLaidOut<Stores>('lanternfall-mods', 1, (older) => {
    for (const store of STORES) older.createObjectStore(store);
  });
  return errand(database).finally(() => database.close());
}

export function readSummaries(): Promise<ModSummary[]> {
  return withDatabase((database) => database.getAll('summaries'));
}

export function readMod(id: string): Promise<Mod | undefined> {
  return withDatabase((database) => database.get('mods', id));
}

/** Null removes it. */
export function writeMod(id: string, mod: Mod | null): Promise<void> {
  return withDatabase((database) =>
    allOrNothing(database.transaction(STORES, 'readwrite'), async (transaction) => {
      const [summaries, mods] = [transaction.objectStore('summaries'), transaction.objectStore('mods')];
      await (mod ? summaries.put(mod.summary, id) : summaries.delete(id));
      await (mod ? mods.put(mod, id) : mods.delete(id));
    }),
  );
}
