import { claimSlot } from './claims.ts';
import { transact, withDatabase } from './database.ts';
import { isStale, put, type SlotReading, type Writing } from './slots.ts';

/** How many imports back can be undone. */
export const MOST_REPLACED = 5;

interface Import {
  slots: readonly { slot: SlotReading; writing: Writing }[];
  replaced: unknown;
  arriving: unknown;
}

/** All or nothing. `stale` means that a slot was written after it was read, and nothing was changed. */
export async function writeImport({ slots, replaced, arriving }: Import): Promise<'written' | 'stale'> {
  const outcome = await withDatabase((database) =>
    transact(database, async (transaction) => {
      for (const { slot } of slots) if (await isStale(transaction, slot)) return 'stale';
      for (const { slot, writing } of slots) await put(transaction, slot, writing);
      const shelf = transaction.objectStore('replaced');
      await shelf.add(replaced);
      for (const key of (await shelf.getAllKeys()).slice(0, -MOST_REPLACED)) await shelf.delete(key);
      await transaction.objectStore('arriving').put(arriving, 'rest');
      return 'written';
    }),
  );
  // So that other tabs stop at once.
  if (outcome === 'written') for (const { slot } of slots) claimSlot(slot.name);
  return outcome;
}

/** Newest first. */
export function readReplaced(): Promise<unknown[]> {
  return withDatabase(async (database) => (await database.getAll('replaced')).reverse());
}

/** Hands over what an import has left to do, if anything. It is forgotten only once that is done. */
export function finishArriving(finish: (arriving: unknown) => Promise<void>): Promise<void> {
  return withDatabase(async (database) => {
    const arriving = await database.get('arriving', 'rest');
    if (arriving === undefined) return;
    await finish(arriving);
    await database.delete('arriving', 'rest');
  });
}
