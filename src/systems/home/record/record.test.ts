import { expect, test } from 'vitest';
import { scenario } from '../../../../tools/testing/index.ts';
import { holds } from '../../conditions.ts';
import { createSim, hashRun, runOnly } from '../../index.ts';
import { countsForProfile, profileFacts } from './index.ts';

const OWN = { type: 'startRun', seed: 'own' };

function isSo(game, ...when) {
  return holds(when, profileFacts(game.sim));
}

function lose(game, start = OWN) {
  game.send(start);
  game.send({ type: 'giveUp' });
}

test('events feed the profile and the run, in all and by subject', () => {
  const game = scenario('horde-fight', { guest: false });
  game.until(() => game.place.encounter?.risen);
  game.slay();
  const deaths = game.events('monsterDied');
  const [{ monster }] = deaths;
  const { counts, run } = game.world.home.record;
  expect(counts).toEqual(run);
  expect(counts.kills).toBe(deaths.length);
  expect(counts[`kills:${monster}`]).toBe(deaths.filter((each) => each.monster === monster).length);
  const kinds = new Set(deaths.map((each) => each.monster)).size;
  const different = { fact: 'ever', count: 'kills', different: true };
  expect(isSo(game, { ...different, atLeast: kinds }, { ...different, atMost: kinds })).toBe(true);
});

test('the last run can be asked after at home, and losses add up until one gets home', () => {
  const game = scenario('village');
  expect(isSo(game, { fact: 'ever', count: 'runs', atMost: 0 })).toBe(true);
  expect(isSo(game, { fact: 'lastOutcome', is: 'died' })).toBe(false);
  lose(game);
  lose(game);
  game.send({ type: 'dismissResult' });
  expect(profileFacts(game.sim)).toMatchObject({
    ever: { runs: 2, 'deaths:gaveUp': 2, deepestAct: 1 },
    inRun: { runs: 1 },
    lossesInARow: 2,
    lastOutcome: 'died',
    lastKiller: 'gaveUp',
    lastRegion: 'crypt',
  });
  expect(isSo(game, { fact: 'wears', is: Object.values(game.hero.equipment)[0].item })).toBe(true);
});

test.each([
  ['a typed seed', { ...OWN, isShared: true }],
  ['the daily run', { type: 'startDaily', date: '2027-03-09' }],
])('%s leaves the record as it was', (_, start) => {
  const game = scenario('village');
  lose(game);
  game.send({ type: 'dismissResult' });
  const before = structuredClone(game.world.home.record);
  lose(game, start);
  expect(countsForProfile(game.world)).toBe(false);
  game.send({ type: 'dismissResult' });
  expect(game.world.home.record).toEqual(before);
});

test('a guest and a replay count for nothing, and the record is no part of a run’s hash', () => {
  expect(countsForProfile(scenario('horde-fight').world)).toBe(false);
  const game = scenario('village');
  game.send(OWN);
  const replayed = createSim(game.sim.content, structuredClone(runOnly(game.world)));
  expect([countsForProfile(game.world), countsForProfile(replayed.world)]).toEqual([true, false]);
  expect(hashRun(replayed.world)).toBe(hashRun(game.world));
});
