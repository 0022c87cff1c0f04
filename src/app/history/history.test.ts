import { beforeEach, expect, test } from 'vitest';
import { content } from '../../../tools/testing/index.ts';
import { shortReplay } from '../../../tools/testing/recording.ts';
import { emptyStorage } from '../../../tools/testing/storage.ts';
import { openHistoryStore } from '../../platform/storage/index.ts';
import { Notices } from '../saves/notices.ts';
import { dateOf, daysOf, endOf } from './daily.ts';
import { sourceOf } from './entry.ts';
import { History, historySchema, KEPT } from './history.ts';

const DAILY = { type: 'startDaily', date: '2027-03-09' };
const plain = shortReplay('filed', 1, undefined, false);
const daily = shortReplay('filed', 1, DAILY, false);
const guests = shortReplay('filed', 1);
const guestsDaily = shortReplay('filed', 1, DAILY);

beforeEach(() => {
  emptyStorage();
});

async function opened(notices = new Notices()) {
  const history = new History(content, await openHistoryStore(), notices);
  await history.refresh();
  return history;
}

/** The same run with another count of kills and another hash, filed in that minute. */
async function file(history, kills, replay = plain, isImported = false) {
  const copy = structuredClone(replay);
  copy.result.kills = kills;
  copy.chapters.at(-1).end.hash = String(kills).padStart(16, '0');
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
  for (let run = 0; run < KEPT.own; run++) await file(history, 10 + run);
  expect(history.entries).toHaveLength(KEPT.own + 2);
  expect(history.entries.slice(-2)).toMatchObject([
    { id: day, hasReplay: false },
    { id: pinned, hasReplay: true },
  ]);
  expect([await history.fileOf(dropped), await history.fileOf(day)]).toEqual([null, null]);
  expect(await history.fileOf(pinned)).not.toBeNull();
});

test('friends’ replays and guests’ runs take no room from the player’s own', async () => {
  const history = await opened();
  for (let run = 0; run < KEPT.own; run++) await file(history, run);
  for (let run = 0; run <= KEPT.file; run++) await file(history, 100 + run, plain, true);
  for (let run = 0; run <= KEPT.guest; run++) await file(history, 200 + run, guests);
  const kept = (source) => history.entries.filter((entry) => sourceOf(entry) === source).map(({ kills }) => kills);
  expect(['own', 'file', 'guest'].map((source) => [kept(source).length, kept(source).at(-1)])).toEqual([
    [KEPT.own, 0],
    [KEPT.file, 101],
    [KEPT.guest, 201],
  ]);
});

test('after the clock is set back, new runs are still the newest, and a day’s first try stays first', async () => {
  const history = await opened();
  await file(history, 500, daily);
  for (let run = 1; run < KEPT.own; run++) await file(history, 500 + run);
  for (const kills of [3, 2]) await file(history, kills);
  await file(history, 1, daily);
  expect(killsIn(history).slice(0, 4)).toEqual([1, 2, 3, 519]);
  expect(daysOf(history.entries)).toMatchObject([{ tries: [{ kills: 500 }, { kills: 1 }] }]);
});

test('a file that claims a run’s hash does not replace its replay', async () => {
  const history = await opened();
  const id = await file(history, 1);
  const own = await history.fileOf(id);
  await file(history, 1, guests, true);
  expect(await history.fileOf(id)).toEqual(own);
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
  const store = await openHistoryStore();
  await store.file(() => [{ id: 'torn', entry: { id: 'torn' } }]);
  const history = await opened();
  await file(history, 1);
  expect(killsIn(history)).toEqual([1]);
  expect(await store.entries()).toContainEqual({ id: 'torn' });
});

test('a day’s result is the player’s own first try', async () => {
  const history = await opened();
  await file(history, 1, daily, true);
  await file(history, 5, guestsDaily);
  for (const kills of [2, 3]) await file(history, kills, daily);
  await file(history, 4);
  expect(daysOf(history.entries)).toMatchObject([{ date: '2027-03-09', tries: [{ kills: 2 }, { kills: 3 }] }]);
});

test('the date is UTC’s', () => {
  expect(dateOf(new Date('2027-03-10T08:59:00+09:00'))).toBe('2027-03-09');
  expect(endOf('2027-03-31')).toEqual(new Date('2027-04-01T09:00:00+09:00'));
});
