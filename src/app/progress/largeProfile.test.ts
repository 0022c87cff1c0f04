import { expect, test } from 'vitest';
import { readFixture } from '../../../tools/fixtures/stored.ts';
import { content } from '../../../tools/testing/content.ts';
import { emptyStorage } from '../../../tools/testing/storage.ts';
import { Visit } from '../../../tools/testing/visit.ts';
import { newId } from '../../entities/index.ts';
import { packGameFile, readGameFile, readPickedFile } from '../files/gameFile.ts';
import { LIMITS } from '../files/limits.ts';
import { KEPT } from '../history/history.ts';
import { readReplay } from '../replays/replay.ts';
import { readProgress } from './progressFile.ts';

const LIMIT_BYTES = LIMITS.megabytes * 1_000_000;

const gear = content.items.all().filter(({ slot }) => slot);
const bagOf = (hero) =>
  Array.from({ length: 200 }, (_, index) => ({
    item: gear[(hero + index * index) % gear.length].id,
    count: 1,
    enchant: (hero * index) % 7,
  }));

test('100 heroes of 200 items and a full journal of cleared runs are exported and imported within the limit', async () => {
  emptyStorage();
  const visit = await Visit.inRun();
  const { world } = visit.game;
  const [first] = world.home.heroes;
  first.bag = bagOf(0);
  for (let hero = 1; hero < 100; hero++) {
    world.home.heroes.push({ ...structuredClone(first), id: newId(world), name: `영웅 ${hero}`, bag: bagOf(hero) });
  }

  // The longest kind of run, as played by such a hero in a profile of such heroes.
  const played = readFixture('format-1', 'replays/three-acts.replay');
  for (const snapshot of [...played.chapters.map((chapter) => chapter.snapshot), played.last]) {
    for (const hero of snapshot.world.home.heroes) hero.bag = bagOf(hero.id);
  }
  const { history } = visit.replays;
  await history.add(readReplay(content, await readGameFile(await packGameFile(played), 'replay')), new Date());
  const [{ entry, replay }] = await history.exportAll();
  const runs = Object.values(KEPT).reduce((sum, kept) => sum + kept);
  await history.replaceAll(
    Array.from({ length: runs }, (_, order) => ({ entry: { ...entry, id: `${order}`, order }, replay })),
  );

  const exported = await visit.transfer.gather();
  const file = new Blob([JSON.stringify(exported)]);
  expect(file.size).toBeLessThan(LIMIT_BYTES);

  emptyStorage();
  const other = await Visit.open();
  expect(await other.transfer.replaceWith(await other.transfer.read(file))).toBeNull();
  const arrived = await (await Visit.open()).transfer.gather();
  expect(JSON.stringify(arrived.saves.player.world.home.heroes)).toBe(JSON.stringify(world.home.heroes));
  expect(arrived.history.filter((run) => run.replay === replay)).toHaveLength(runs);
});

test('an export past the limit opens if the game wrote it, as the first release did for a large roster', async () => {
  const progress = readFixture('format-1', 'export-mid-run.json.gz');
  const [run] = progress.history;
  progress.history = Array.from({ length: 70 }, () => ({ ...run, replay: 'A'.repeat(1_000_000) }));
  const file = new Blob([JSON.stringify(progress)]);
  expect(file.size).toBeGreaterThan(LIMIT_BYTES);
  const { saves, history } = readProgress(content, await readPickedFile(file, 'progress'));
  expect([saves.player.world.home.bank, history.length]).toEqual([progress.saves.player.world.home.bank, 70]);
});
