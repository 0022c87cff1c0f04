import { beforeEach, expect, test } from 'vitest';
import { content } from '../../../tools/testing/index.ts';
import { shortReplay } from '../../../tools/testing/recording.ts';
import { emptyStorage } from '../../../tools/testing/storage.ts';
import { openArchive } from '../../platform/storage/index.ts';
import { Notices } from '../saves/notices.ts';
import { dateOf, daysOf } from './daily.ts';
import { History, historySchema, KEPT } from './history.ts';

const plain = shortReplay('filed', 1);
const daily = shortReplay('filed', 1, { type: 'startDaily', date: '2027-03-09' });

beforeEach(() => {
  emptyStorage();
});

async function opened(notices = new Notices()) {
  const history = new History(content, await openArchive(), notices);
  await history.refresh();
  return history;
}

/** The same run with another count of kills, filed in that minute. */
async function file(history, kills, replay = plain, isImported = false) {
  const copy = structuredClone(replay);
  copy.last.world.run.kills = kills;
  return (await history.add(copy, new Date(kills * 60_000), isImported)).id;
}

const killsIn = ({ entries }) => entries.map(({ kills }) => kills);

test('a run is there on the next visit, once, with its replay', async () => {
  const first = await opened();
  const { id } = await first.add(plain, new Date());
  await first.add(plain, new Date(), true);
  const next = await opened();
  expect(next.entries).toMatchObject([{ id, seed: 'filed', outcome: 'died', isImported: false }]);
  expect(await next.replayOf(id)).toEqual(plain);
});

test('the oldest runs go, but pinned ones stay, and so does the line of a daily run', async () => {
  const history = await opened();
  const [pinned, dropped, day] = [await file(history, 1), await file(history, 2), await file(history, 3, daily)];
  await history.setPinned(pinned, true);
  for (let run = 0; run < KEPT.recent; run++) await file(history, 10 + run);
  expect(history.entries).toHaveLength(KEPT.recent + 2);
  expect(history.entries.slice(-2)).toMatchObject([
    { id: day, hasReplay: false },
    { id: pinned, hasReplay: true },
  ]);
  expect([await history.fileOf(dropped), await history.fileOf(day)]).toEqual([null, null]);
  expect(await history.fileOf(pinned)).not.toBeNull();
});

test('two tabs keep each other’s runs', async () => {
  const [one, other] = [await opened(), await opened()];
  await file(one, 1);
  await file(other, 2);
  expect(killsIn(await opened())).toEqual([2, 1]);
});

test('without storage a run is kept for the visit, and can be pinned and exported', async () => {
  const notices = new Notices();
  const history = new History(content, null, notices);
  const id = await file(history, 1);
  await history.setPinned(id, true);
  expect(notices.shown).toEqual(['notSaving']);
  expect(await history.exportAll()).toMatchObject([{ entry: { id, isPinned: true }, replay: expect.any(String) }]);
});

test('an export replaces another history whole', async () => {
  const source = await opened();
  const { id } = await source.add(plain, new Date());
  const data = historySchema.parse(JSON.parse(JSON.stringify(await source.exportAll())));
  emptyStorage();
  const target = await opened();
  const replaced = await file(target, 5);
  await target.replaceAll(data);
  expect((await opened()).entries).toEqual(source.entries);
  expect([await target.replayOf(id), await target.fileOf(replaced)]).toEqual([plain, null]);
});

test('an entry that cannot be read is passed over and left as it is', async () => {
  const archive = await openArchive();
  await archive.file(() => [{ id: 'torn', entry: { id: 'torn' } }]);
  const history = await opened();
  await file(history, 1);
  expect(killsIn(history)).toEqual([1]);
  expect(await archive.entries()).toContainEqual({ id: 'torn' });
});

test('a day’s result is the player’s own first try', async () => {
  const history = await opened();
  await file(history, 1, daily, true);
  for (const kills of [2, 3]) await file(history, kills, daily);
  await file(history, 4);
  expect(daysOf(history.entries)).toMatchObject([{ date: '2027-03-09', tries: [{ kills: 2 }, { kills: 3 }] }]);
});

test('the date is UTC’s', () => {
  expect(dateOf(new Date('2027-03-10T08:59:00+09:00'))).toBe('2027-03-09');
});
