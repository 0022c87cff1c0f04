import { beforeEach, expect, test, vi } from 'vitest';
import { content, seconds } from '../../../tools/testing/index.ts';
import { emptyStorage } from '../../../tools/testing/storage.ts';
import { Visit } from '../../../tools/testing/visit.ts';
import { createPilot } from '../../bots/index.ts';
import { verify } from '../replays/verify.ts';

let local = emptyStorage();
beforeEach(() => {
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
  expect(last.replays.recorder.chapters.length).toBeGreaterThan(1);
  expect(await finish(last)).toMatchObject({ verified: true, gaps: 0, hash: last.hash });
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
  const hash = first.leave();
  expect(await verdictOfOnlyRun(await Visit.open())).toMatchObject({ verified: true, outcome: 'died', hash });
  expect((await Visit.open()).replays.history.entries).toHaveLength(1);
});

test('a guest’s new run takes nothing from the one that was left', async () => {
  (await playOn(await Visit.inRun({ play: true, seed: 'left' }), seconds(4))).leave();
  const next = await Visit.inRun({ play: true, seed: 'new' });
  expect(await finish(next)).toMatchObject({ verified: true, gaps: 0 });
  expect(next.replays.history.entries[0].seed).toBe('new');
});
