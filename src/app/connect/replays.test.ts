import { beforeEach, expect, test, vi } from 'vitest';
import { content, seconds } from '../../../tools/testing/index.ts';
import { emptyStorage } from '../../../tools/testing/storage.ts';
import { Visit } from '../../../tools/testing/visit.ts';
import { createPilot } from '../../bots/index.ts';
import { hashRun } from '../../systems/index.ts';
import { daysOf } from '../history/daily.ts';
import { verify } from '../replays/verify.ts';

let local = emptyStorage();
beforeEach(() => {
  vi.restoreAllMocks();
  local = emptyStorage();
});

async function playOn(visit, ms) {
  visit.game.pilot = createPilot(content, 'skilled', 'kept');
  visit.game.setPaused(false);
  await visit.play(ms);
  return visit;
}

async function verdictOfOnlyRun({ replays: { history } }) {
  await vi.waitFor(() => expect(history.entries).toHaveLength(1), { timeout: 60_000 });
  return verify(content, await history.replayOf(history.entries[0].id));
}

async function finish(visit) {
  await playOn(visit, seconds(1));
  visit.game.send({ type: 'giveUp' });
  return verdictOfOnlyRun(visit);
}

test('a recording goes on over reloads, with no gap', async () => {
  (await playOn(await Visit.inRun(), seconds(10.5))).leave();
  (await playOn(await Visit.open(), seconds(2.5))).leave();
  const last = await Visit.open();
  expect(last.replays.recordings.recorder.chapters.length).toBeGreaterThan(1);
  expect(await finish(last)).toMatchObject({ verified: true, gaps: 0, hash: hashRun(last.game.world) });
});

test('after a killed page it goes on from the last save, with no gap', async () => {
  const killed = await playOn(await Visit.inRun(), seconds(4.5));
  const next = await Visit.open();
  expect(next.game.world.tick).toBeLessThan(killed.game.world.tick);
  expect(await finish(next)).toMatchObject({ verified: true, gaps: 0 });
});

test('a recording that is ahead of its save is cut back to it', async () => {
  const first = await playOn(await Visit.inRun(), seconds(4.5));
  first.leave();
  for (const key of local.keys()) if (key.includes('journal')) local.delete(key);
  const next = await Visit.open();
  expect(next.game.world.tick).toBeLessThan(first.game.world.tick);
  expect(await finish(next)).toMatchObject({ verified: true, gaps: 0 });
});

test('a recording that lost its tail goes on after a gap, and says so', async () => {
  (await playOn(await Visit.inRun(), seconds(4.5))).leave();
  local.set('lanternfall/recording/player', '{"torn');
  expect(await finish(await Visit.open())).toMatchObject({ verified: true, gaps: 1 });
});

test('a run that ends as its page closes is filed by the next visit', async () => {
  const first = await playOn(await Visit.inRun(), seconds(2));
  vi.spyOn(first.replays.history, 'add').mockReturnValue(new Promise(() => {}));
  first.game.send({ type: 'giveUp' });
  first.leave();
  const hash = hashRun(first.game.world);
  expect(await verdictOfOnlyRun(await Visit.open())).toMatchObject({ verified: true, outcome: 'died', hash });
  expect((await Visit.open()).replays.history.entries).toHaveLength(1);
});

test('a guest’s new run takes nothing from the one that was left', async () => {
  (await playOn(await Visit.inRun({ play: true, seed: 'left' }), seconds(4))).leave();
  const next = await Visit.inRun({ play: true, seed: 'new', discardsGuestRun: true });
  expect(await finish(next)).toMatchObject({ verified: true, gaps: 0 });
  expect(next.replays.history.entries[0].seed).toBe('new');
});

test.each([0, 1])('a page that closes before the database has room %i leaves no gap', async (room) => {
  const first = await Visit.open();
  const { put } = IDBObjectStore.prototype;
  const lost = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (this.name === 'drafts' && key[1] >= room) throw new DOMException('Closed', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  first.game.send({ type: 'startRun', seed: 'saves' });
  const { recorder } = first.replays.recordings;
  while (recorder.chapters.length < 2) await playOn(first, 100);
  (await playOn(first, 300)).leave();
  lost.mockRestore();
  const next = await Visit.open();
  expect(next.replays.recordings.recorder.chapters).toEqual(recorder.chapters);
  expect(await finish(next)).toMatchObject({ verified: true, gaps: 0 });
});

test.each(['the same slot', 'the other slot'])('an export made mid-run from %s has the earlier rooms', async (from) => {
  const first = await playOn(await Visit.inRun(), seconds(10.5));
  first.leave();
  const exporter = from === 'the same slot' ? first : await Visit.open({ play: true });
  const file = new Blob([JSON.stringify(await exporter.transfer.gather())]);
  emptyStorage();
  const { transfer } = await Visit.open();
  await transfer.replaceWith(await transfer.read(file));
  const next = await Visit.open();
  const { chapters } = first.replays.recordings.recorder;
  expect(chapters.length).toBeGreaterThan(1);
  expect(next.replays.recordings.recorder.chapters).toEqual(chapters);
  expect(await finish(next)).toMatchObject({ verified: true, gaps: 0 });
});

test('an older tab that is given up and closed touches neither the day’s result nor the replay', async () => {
  const older = await Visit.open();
  older.game.send({ type: 'startDaily', date: '2027-03-09' });
  (await playOn(older, seconds(1))).leave();
  const newer = await playOn(await Visit.open(), seconds(5));
  newer.leave();
  const stored = new Map(local);

  older.game.send({ type: 'giveUp' });
  older.leave();
  await older.play(200);
  expect([older.notices.shown, local]).toEqual([['stale'], stored]);
  const last = await Visit.open();
  expect(await finish(last)).toMatchObject({ verified: true, gaps: 0 });
  expect(daysOf(last.replays.history.entries)).toMatchObject([{ tries: [{ ticks: last.game.world.run.ticks }] }]);
});
