import { isDeepStrictEqual } from 'node:util';
import { beforeEach, expect, test } from 'vitest';
import { content } from '../../../tools/testing/index.ts';
import { emptyStorage, storedIn } from '../../../tools/testing/storage.ts';
import { Visit } from '../../../tools/testing/visit.ts';
import { createPilot } from '../../bots/index.ts';
import { AUTOSAVE_MS } from './autosave.ts';
import { storedWorldOf } from './record.ts';

beforeEach(() => {
  emptyStorage();
});

async function isSaved({ game }) {
  const [latest] = await storedIn('latest');
  return isDeepStrictEqual(storedWorldOf(latest), JSON.parse(JSON.stringify(game.world)));
}

test('steering waits for the save that comes every few seconds', async () => {
  const visit = await Visit.inRun();
  visit.game.send({ type: 'jump', held: true });
  await visit.play(AUTOSAVE_MS - 100);
  expect(await storedIn('revisions')).toEqual([2]);
  await visit.play(100);
  expect(await isSaved(visit)).toBe(true);
});

test('a pause saves without waiting for a frame, and then nothing is written', async () => {
  const visit = await Visit.inRun();
  await visit.play(200);
  visit.game.setPaused(true);
  expect(await isSaved(visit)).toBe(true);
  await visit.play(2 * AUTOSAVE_MS);
  expect(await storedIn('revisions')).toEqual([3]);
});

test('a room, an offer, a choice and a death are each saved in their own frame', async () => {
  const visit = await Visit.inRun({ play: true });
  const heard = new Set();
  visit.game.events.listen((events) => {
    for (const { type } of events) heard.add(type);
  });
  visit.game.pilot = createPilot(content, 'skilled', 'saves');
  async function savedOn(type) {
    heard.clear();
    for (let frame = 0; frame < 3000 && !heard.has(type); frame++) await visit.play(100);
    return heard.has(type) && isSaved(visit);
  }
  for (const type of ['roomEntered', 'offerOpened', 'offerChosen']) expect(await savedOn(type), type).toBe(true);
  visit.game.world.run.quarters = 1;
  visit.game.pilot = createPilot(content, 'careless', 'saves');
  expect(await savedOn('heroDied')).toBe(true);
});

test('what happens during a write is saved after it', async () => {
  const visit = await Visit.inRun();
  visit.game.setPaused(true);
  visit.game.send({ type: 'giveUp' });
  visit.rush(100);
  expect(await isSaved(visit)).toBe(false);
  await visit.play(100);
  expect(await isSaved(visit)).toBe(true);
});
