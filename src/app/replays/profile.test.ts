import { expect, test } from 'vitest';
import { content, scenario, seconds } from '../../../tools/testing/index.ts';
import { Recorded } from '../../../tools/testing/recording.ts';
import { emptyStorage, tamper } from '../../../tools/testing/storage.ts';
import { Visit } from '../../../tools/testing/visit.ts';
import { createPilot } from '../../bots/index.ts';
import { newId } from '../../entities/index.ts';
import { hashRun } from '../../systems/index.ts';
import { gunzip } from '../files/gzip.ts';
import { packReport } from '../files/report.ts';
import { Game } from '../game.ts';
import { verify } from './verify.ts';

/** In the village, with a second hero, a bank and a codex that no replay may show. */
function veteran() {
  const game = scenario('village', { bank: 987_654 });
  const { world, hero } = game;
  hero.name = 'Played';
  world.home.heroes.push({ ...structuredClone(hero), id: newId(world), name: 'Stayed home' });
  world.home.met.push('troll');
  return new Recorded(new Game(game.sim));
}

test.each([
  [{ type: 'startRun', seed: 'private' }, 'Played'],
  [{ type: 'startDaily', date: '2027-03-09' }, ''],
])('the replay of %o holds its hero and nothing else of the profile, and verifies', (start, name) => {
  const recorded = veteran();
  const { game, finished } = recorded;
  game.pilot = createPilot(content, 'skilled', 'private');
  game.send(start);
  recorded.play(seconds(15));
  game.send({ type: 'giveUp' });
  const replay = JSON.parse(JSON.stringify(finished[0]));
  expect(replay.chapters.length).toBeGreaterThan(1);
  for (const { world } of [...replay.chapters.map(({ snapshot }) => snapshot), replay.last]) {
    expect(world.home).toMatchObject({ heroes: [{ name }], bank: 0, met: [], found: [] });
  }
  expect(JSON.stringify(replay)).not.toMatch(/Stayed home|\b98765\d\b/);
  expect(verify(content, replay)).toMatchObject({ verified: true, olderRules: false, hash: hashRun(game.world) });
});

test('an error report leaves out the damaged saves, which only their own report holds', async () => {
  emptyStorage();
  await Visit.inRun();
  await tamper('latest', () => 'a whole profile');
  await Visit.open();
  async function reportOf(cause) {
    return new TextDecoder().decode(await gunzip(await packReport(content, { cause, replay: null, page: {} })));
  }
  expect(await reportOf(new Error('broken'))).not.toContain('a whole profile');
  expect(await reportOf(undefined)).toContain('a whole profile');
});
