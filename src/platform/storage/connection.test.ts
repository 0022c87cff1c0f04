import { beforeEach, expect, test, vi } from 'vitest';
import { emptyStorage, storedIn } from '../../../tools/testing/storage.ts';
import { Visit } from '../../../tools/testing/visit.ts';
import { readSlot } from './slots.ts';
import { watchSuspension } from './suspension.ts';

let connections = new Set();

beforeEach(() => {
  vi.restoreAllMocks();
  emptyStorage();
  connections = new Set();
  const { transaction } = IDBDatabase.prototype;
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(function (...given) {
    connections.add(this);
    return transaction.apply(this, given);
  });
});

async function endRunAndReload(visit) {
  visit.game.send({ type: 'giveUp' });
  await visit.file.save(visit.game.world);
  await vi.waitFor(() => expect(visit.replays.history.entries).toHaveLength(1));
  expect(visit.notices.shown).toEqual([]);
  const next = await Visit.open();
  expect([next.hash, next.replays.history.entries.length]).toEqual([visit.hash, 1]);
}

test('both databases are written again after the browser has closed their connections', async () => {
  const visit = await Visit.inRun();
  expect(new Set([...connections].map(({ name }) => name)).size).toBe(2);
  for (const connection of connections) connection.close();
  await endRunAndReload(visit);
});

test('a tab whose storage was erased beneath it saves its game again', async () => {
  const visit = await Visit.inRun();
  for (const connection of connections) connection.close();
  emptyStorage();
  await endRunAndReload(visit);
});

test('a save that is under way as the page is frozen lets go of the database, and is made when it is back', async () => {
  const visit = await Visit.inRun();
  const page = new EventTarget();
  vi.stubGlobal('window', page);
  watchSuspension();
  vi.unstubAllGlobals();
  const { revision } = await readSlot('player');
  const { transaction } = IDBDatabase.prototype;
  const begin = transaction.getMockImplementation();
  const aborted = new Promise((resolve) => {
    transaction.mockImplementationOnce(function (...given) {
      queueMicrotask(() => {
        vi.stubGlobal('window', page);
        page.dispatchEvent(Object.assign(new Event('pagehide'), { persisted: true }));
        vi.unstubAllGlobals();
      });
      const begun = begin.apply(this, given);
      begun.addEventListener('abort', resolve);
      return begun;
    });
  });
  const saved = visit.file.save(visit.game.world);
  await aborted;
  expect(await storedIn('revisions')).toEqual([revision]);
  page.dispatchEvent(new Event('pageshow'));
  await saved;
  expect([await storedIn('revisions'), visit.notices.shown]).toEqual([[revision + 1], []]);
});
