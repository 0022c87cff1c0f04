import { openDB } from 'idb';
import { beforeEach, expect, test, vi } from 'vitest';
import { emptyStorage, storedIn, tamper } from '../../../tools/testing/storage.ts';
import { Visit } from '../../../tools/testing/visit.ts';
import { MOST_REPLACED } from '../../platform/storage/index.ts';
import { hashWorld } from '../../systems/index.ts';

beforeEach(() => {
  vi.restoreAllMocks();
  emptyStorage();
});

const GUEST = { seed: 'guest', play: true };
const fileOf = (progress) => new Blob([JSON.stringify(progress)]);

/** All that an export holds, but for when it was made. */
async function holdings(visit) {
  return { ...(await visit.transfer.gather()), exportedAt: null };
}

/** A past run, a run that is on, a guest's run and a setting. */
async function wellPlayed() {
  (await Visit.inRun(GUEST)).leave();
  const visit = await Visit.inRun();
  visit.game.send({ type: 'giveUp' });
  await vi.waitFor(() => expect(visit.replays.history.entries).toHaveLength(1));
  visit.game.send({ type: 'startRun', seed: 'second' });
  visit.settings.change({ duelSpeed: 3 });
  await visit.play(300);
  return visit;
}

async function importInto(visit, file) {
  expect(await visit.transfer.replaceWith(await visit.transfer.read(file))).toBeNull();
  visit.leave();
  return Visit.open();
}

test('an export brings both saves, the settings and the history to another browser', async () => {
  const first = await wellPlayed();
  const progress = await first.transfer.gather();
  emptyStorage();
  const second = await importInto(await Visit.open(), fileOf(progress));
  expect([second.hash, second.settings.values.duelSpeed, second.notices.shown]).toEqual([first.hash, 3, ['imported']]);
  expect(await holdings(second)).toEqual({ ...progress, exportedAt: null });
  expect((await Visit.open(GUEST)).hash).toBe(hashWorld(progress.saves.guest.world));
  expect((await Visit.open()).notices.shown).toEqual([]);
});

test('what an import replaced, unsaved moments included, can be restored on a later visit', async () => {
  const empty = await (await Visit.open()).transfer.gather();
  const first = await wellPlayed();
  const before = await holdings(first);
  const emptied = await importInto(first, fileOf(empty));
  expect(await holdings(emptied)).toEqual({ ...empty, exportedAt: null });

  const later = await Visit.open();
  const [{ file }] = await later.transfer.replaced();
  const restored = await importInto(later, file);
  expect(await holdings(restored)).toEqual(before);
  expect(await restored.transfer.replaced()).toHaveLength(2);
});

test('only so many replacements are kept, the newest first', async () => {
  let visit = await Visit.open();
  const file = fileOf(await visit.transfer.gather());
  for (let round = 0; round <= MOST_REPLACED; round++) {
    visit.settings.change({ round });
    visit = await importInto(visit, file);
  }
  const kept = await Promise.all((await visit.transfer.replaced()).map(({ file }) => visit.transfer.read(file)));
  expect(kept.map(({ settings }) => settings.round)).toEqual([5, 4, 3, 2, 1]);
});

test("a stale tab exports, and keeps aside, the other tab's game and not its own", async () => {
  const stale = await Visit.inRun();
  const live = await Visit.open();
  live.game.setPaused(false);
  await live.play(500);
  const hash = live.leave();
  const progress = await stale.transfer.gather();
  expect(hashWorld(progress.saves.player.world)).toBe(hash);

  await stale.transfer.replaceWith(progress);
  const [{ file }] = await stale.transfer.replaced();
  expect(hashWorld((await stale.transfer.read(file)).saves.player.world)).toBe(hash);
  await live.file.save(live.game.world);
  expect(live.notices.shown).toEqual(['stale']);
});

test('an import that storage will not take changes nothing, and the game saves on', async () => {
  const visit = await Visit.inRun();
  const progress = await visit.transfer.gather();
  const before = await storedIn('latest');
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  expect(await visit.transfer.replaceWith(progress)).toBe('noRoom');
  expect([await storedIn('latest'), await storedIn('arriving'), visit.file.isReady]).toEqual([before, [], true]);
});

test('a damaged record that an import overwrites is kept aside', async () => {
  await Visit.inRun();
  await tamper('latest', () => 'torn');
  const guest = await Visit.open(GUEST);
  await guest.transfer.replaceWith(await guest.transfer.gather());
  expect(await storedIn('damaged')).toMatchObject([{ slot: 'player', record: 'torn' }]);
});

test("a guest's world in the player's place is refused", async () => {
  const guest = await Visit.inRun(GUEST);
  const progress = await guest.transfer.gather();
  const swapped = { ...progress, saves: { player: progress.saves.guest, guest: null } };
  await expect(guest.transfer.read(fileOf(swapped))).rejects.toThrow('saves.player.world.home.guest');
});

test('a save in a database from before imports loads', async () => {
  const { hash } = await Visit.open();
  const [record] = await storedIn('latest');
  emptyStorage();
  const older = await openDB('lanternfall', 1, {
    upgrade(empty) {
      for (const store of ['latest', 'previous', 'revisions', 'damaged']) empty.createObjectStore(store);
    },
  });
  await older.put('latest', record, 'player');
  older.close();
  expect((await Visit.open()).hash).toBe(hash);
});
