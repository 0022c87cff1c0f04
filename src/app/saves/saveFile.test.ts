import { openDB } from 'idb';
import { beforeEach, expect, test, vi } from 'vitest';
import { emptyStorage, storedIn, tamper } from '../../../tools/testing/storage.ts';
import { Visit } from '../../../tools/testing/visit.ts';
import { AUTOSAVE_MS } from './autosave.ts';
import { FORMAT_VERSION } from './migrations.ts';

beforeEach(() => {
  vi.restoreAllMocks();
  emptyStorage();
});

function inWorld(change) {
  return (record) => ({ ...record, world: change(record.world) });
}

function inRun(change) {
  return (record) => ({ ...record, run: change(record.run) });
}

const DAMAGE = [
  ['cut short', inWorld((text) => text.slice(0, 300)), /JSON/],
  ['not a record', () => 7, /expected object/],
  ['without a version', (record) => ({ ...record, version: 0 }), /version/],
  ['wrong in shape', inWorld((text) => text.replace('"heroes":[', '"zeroes":[')), /home\.heroes/],
  ['wrong deep down in its run', inRun((text) => text.replace('"legs"', '"eggs"')), /place\.avatar\.legs/],
  ['cut short in its run', inRun((text) => text.slice(0, 500)), /run\./],
];

test.each(DAMAGE)('a record that is %s is kept aside, and nothing is lost', async (_, damage, cause) => {
  const visit = await Visit.inRun();
  await visit.play(AUTOSAVE_MS + 200);
  const hash = visit.leave();
  await tamper('latest', damage);
  const [record] = await storedIn('latest');

  const next = await Visit.open();
  expect([next.hash, next.notices.shown]).toEqual([hash, ['fellBack']]);
  await next.file.save(next.game.world);
  expect(await storedIn('damaged')).toEqual([{ slot: 'player', record, cause: expect.stringMatching(cause) }]);
  expect((await Visit.open()).notices.shown).toEqual([]);
});

test('an id that the content lacks is parked, the run goes on, and the player is told once', async () => {
  await Visit.inRun();
  await tamper(
    'latest',
    inWorld((text) => text.replace('worn_sword', 'spoon')),
  );
  const next = await Visit.open();
  expect([next.game.screen, next.notices.shown]).toEqual(['play', ['parked']]);
  const last = await Visit.open();
  expect([last.game.world.home.heroes[0].parked, last.notices.shown]).toMatchObject([[{ id: 'spoon' }], []]);
  expect(await storedIn('damaged')).toEqual([]);
});

test('with the run damaged in both records, it is set aside, and its credits are banked once', async () => {
  const visit = await Visit.inRun();
  visit.game.world.run.credits = 90;
  await visit.play(AUTOSAVE_MS + 200);
  visit.leave();
  for (const store of ['latest', 'previous'])
    await tamper(
      store,
      inRun((text) => text.slice(0, 500)),
    );
  for (const notices of [['setAside'], []]) {
    const { game, notices: given } = await Visit.open();
    expect([game.screen, game.world.home.bank, given.shown]).toEqual(['title', 90, notices]);
    expect(game.world.home).toMatchObject({ heroes: [{ id: 1 }], setAside: [{ banked: 90 }] });
  }
});

test('with both records damaged, both are kept and a new game begins', async () => {
  await Visit.inRun();
  for (const store of ['latest', 'previous', 'revisions']) await tamper(store, () => store);
  const next = await Visit.open();
  expect([next.game.screen, next.notices.shown]).toEqual(['title', ['unreadable']]);
  expect(await storedIn('damaged')).toMatchObject([{ record: 'latest' }, { record: 'previous' }]);
});

test("a newer build's record is left untouched", async () => {
  await Visit.inRun();
  const newer = { version: FORMAT_VERSION + 1 };
  await tamper('latest', () => newer);
  const next = await Visit.inRun();
  expect(next.notices.shown).toEqual(['newer']);
  expect([await storedIn('latest'), await storedIn('revisions')]).toEqual([[newer], [2]]);
});

test("a newer build's database is left untouched", async () => {
  await Visit.inRun();
  await openDB('lanternfall', 99);
  expect((await Visit.open()).notices.shown).toEqual(['newer']);
});

test('blocked storage gives a warning and a game', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  const visit = await Visit.open();
  expect([visit.game.screen, visit.notices.shown]).toEqual(['title', ['notSaving']]);
});

test('full storage warns once and writes nothing by halves, and the command log carries the run over visits', async () => {
  await Visit.inRun();
  const { put } = IDBObjectStore.prototype;
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
    if (this.name === 'latest') throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, given);
  });
  const previous = await storedIn('previous');
  let hash = '';
  for (const direction of [-1, 1]) {
    const visit = await Visit.open();
    expect(visit.notices.shown).toEqual(['notSaving']);
    visit.notices.dismiss('notSaving');
    visit.game.setPaused(false);
    visit.game.send({ type: 'move', direction });
    await visit.play(AUTOSAVE_MS);
    expect(visit.notices.shown).toEqual([]);
    hash = visit.leave();
  }
  expect(await storedIn('previous')).toEqual(previous);
  full.mockRestore();
  expect((await Visit.open()).hash).toBe(hash);
});

test('a stale tab overwrites nothing, pauses and says so', async () => {
  const stale = await Visit.inRun();
  const live = await Visit.open();
  live.game.setPaused(false);
  await live.play(500);
  const hash = live.leave();

  stale.game.send({ type: 'interact' });
  stale.leave();
  await stale.play(100);
  expect([stale.game.paused, stale.notices.shown]).toEqual([true, ['stale']]);
  expect((await Visit.open()).hash).toBe(hash);
});
