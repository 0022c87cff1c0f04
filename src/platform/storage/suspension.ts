import { attempt } from '../attempt.ts';

// Safari freezes a page that has been left, to keep it for the Back button. A transaction that is frozen with it
// blocks the database for every other page, so the next one would never load.

const running = new Set<IDBTransaction>();

/** Set while the page is frozen. Work waits for it before it begins; meanwhile the command log holds what a save would. */
export const suspension: { ending: Promise<void> | null } = { ending: null };

/** Call it before anything that saves as the page is left. */
export function watchSuspension(): void {
  window.addEventListener('pagehide', ({ persisted }) => {
    if (!persisted) return;
    suspension.ending = new Promise((resolve) => window.addEventListener('pageshow', resolve, { once: true })).then(
      () => {
        suspension.ending = null;
      },
    );
    // One that has already been committed refuses.
    for (const transaction of running) attempt(() => transaction.abort(), null);
  });
}

/** Has this connection's transactions aborted if the page is frozen. */
export function abortOnSuspension(database: IDBDatabase): void {
  database.transaction = (...given) => {
    const transaction = IDBDatabase.prototype.transaction.apply(database, given);
    running.add(transaction);
    for (const end of ['complete', 'abort']) transaction.addEventListener(end, () => running.delete(transaction));
    return transaction;
  };
}
