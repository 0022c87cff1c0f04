import { beforeEach, expect, test, vi } from 'vitest';
import { content } from '../../../tools/testing/index.ts';
import { emptyStorage, storedIn } from '../../../tools/testing/storage.ts';
import { Visit } from '../../../tools/testing/visit.ts';
import { createPilot } from '../../bots/index.ts';

let local = new Map();
beforeEach(() => {
  vi.restoreAllMocks();
  local = emptyStorage();
});

/** As when the page is gone before its write commits. */
/** Until the mocks are restored: a page that is gone does not try again. */
function loseWrites() {
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function () {
    this.transaction.abort();
    throw new Error('The page is gone');
  });
}

async function leaping() {
  const visit = await Visit.inRun();
  visit.game.send({ type: 'move', direction: 1 });
  await visit.play(300);
  visit.game.send({ type: 'jump', held: true });
  await visit.play(100);
  return visit;
}

test('a run left mid-jump resumes paused on the same hash, however often it is reloaded', async () => {
  const hash = (await leaping()).leave();
  for (const leaves of [false, true, false]) {
    const next = await Visit.open();
    expect([next.hash, next.game.paused, next.notices.shown]).toEqual([hash, true, []]);
    expect(next.game.world.place.avatar.body.grounded).toBe(false);
    if (leaves) next.leave();
  }
});

test.each(['lands', 'is lost'])('the hash is the same when a write in flight %s', async (fate) => {
  const visit = await leaping();
  if (fate === 'is lost') loseWrites();
  const writing = visit.file.save(visit.game.world);
  visit.game.send({ type: 'jump', held: false });
  visit.game.send({ type: 'jump', held: true });
  visit.rush(200);
  const hash = visit.leave();
  await writing;
  vi.restoreAllMocks();
  expect(await storedIn('revisions')).toEqual([fate === 'lands' ? 3 : 2]);
  expect((await Visit.open()).hash).toBe(hash);
});

test("a pilot's commands are replayed too", async () => {
  const visit = await Visit.inRun();
  visit.game.pilot = createPilot(content, 'skilled', 'saves');
  loseWrites();
  visit.rush(15_000);
  const hash = visit.leave();
  expect(visit.game.world.place.fights).toBeGreaterThan(0);
  expect((await Visit.open()).hash).toBe(hash);
});

test('a command log is not played onto a later record, and is cleared away', async () => {
  const visit = await leaping();
  visit.leave();
  await visit.file.save(visit.game.world);
  visit.rush(100);
  await visit.file.save(visit.game.world);
  expect([...local.keys()].filter((key) => key.includes('journal'))).toEqual([]);
  expect((await Visit.open()).hash).toBe(visit.hash);
});

test('leaving at once rerolls no dice and undoes no death', async () => {
  const first = await Visit.open();
  first.game.send({ type: 'rollHero', ...content.readyMadeHero });
  first.leave();
  expect(first.game.world.home.draft).not.toBeNull();
  const second = await Visit.open();
  expect(second.game.world.home).toEqual(first.game.world.home);

  second.game.send({ type: 'startRun', seed: 'saves' });
  await second.play(100);
  second.game.send({ type: 'giveUp' });
  second.leave();
  expect((await Visit.open()).game.world.run.ending.outcome).toBe('died');
});

test.each([
  ['cut short', (text) => text.slice(0, -5)],
  ['of an unknown command', (text) => text.replace('"jump"', '"fly"')],
  ['out of order', (text) => text.replace(/\[\[\d+/, '[[0')],
  ['endless', (text) => text.replace(/"tick":\d+/, '"tick":9007199254740991')],
])('a command log that is %s leaves the record as it was, and the player is told', async (_, spoil) => {
  (await leaping()).leave();
  for (const [key, text] of local) local.set(key, spoil(text));
  const next = await Visit.open();
  expect([next.game.world.tick, next.notices.shown]).toEqual([10, ['rewound']]);
});
