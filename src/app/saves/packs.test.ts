import { expect, test } from 'vitest';
import { contentFor } from '../../../tools/data/index.ts';
import { shipped } from '../../../tools/testing/shipped.ts';
import { createWorld } from '../../entities/index.ts';
import { createSim, perform } from '../../systems/index.ts';
import { resultOf } from '../replays/result.ts';
import { FORMAT_VERSION } from './migrations.ts';
import { openWorld } from './openWorld.ts';
import { absentPacks, namePacks } from './packs.ts';

const modded = contentFor({ pack: ['mods/ssireum'] });
const SSIREUM = [{ id: 'ssireum', name: 'Ssireum', version: '1.0.0' }];

function runOn(content) {
  const sim = createSim(content, createWorld({ guest: false }));
  namePacks(content, sim.world);
  perform(sim, { type: 'startRun', seed: 'a' });
  return sim.world;
}

function reopened(content, stored) {
  const { world } = openWorld(content, JSON.parse(JSON.stringify(stored)), FORMAT_VERSION);
  namePacks(content, world);
  return world;
}

test('a game that has met no pack names none', () => {
  const world = runOn(shipped);
  expect([world.home, world.run, resultOf(shipped, world)].filter((each) => 'packs' in each)).toEqual([]);
});

test('a run is marked if a pack was on as it began or at any time since', () => {
  expect(resultOf(modded, runOn(modded)).packs).toEqual(SSIREUM);
  expect(reopened(shipped, reopened(modded, runOn(shipped))).run.packs).toEqual(SSIREUM);
});

test('a save names a pack that is gone only while it keeps something, which comes back with the pack', () => {
  expect(absentPacks(shipped, reopened(shipped, reopened(modded, runOn(shipped))))).toEqual([]);
  const world = runOn(modded);
  world.run.build.relics.push('champions_sash');
  world.home.met.push('prize_ox');
  const without = reopened(shipped, reopened(shipped, world));
  expect([absentPacks(shipped, without), without.home.met, without.home.heroes]).toEqual([
    SSIREUM,
    [],
    world.home.heroes,
  ]);
  const back = reopened(modded, without);
  expect([back.run.build, back.home.met]).toEqual([world.run.build, ['prize_ox']]);
});
