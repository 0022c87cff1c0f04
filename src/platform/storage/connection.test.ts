import { beforeEach, expect, test, vi } from 'vitest';
import { emptyStorage } from '../../../tools/testing/storage.ts';
import { Visit } from '../../../tools/testing/visit.ts';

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
