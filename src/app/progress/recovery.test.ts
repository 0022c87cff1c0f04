import { expect, test } from 'vitest';
import { readFixture } from '../../../tools/fixtures/stored.ts';
import { content } from '../../../tools/testing/content.ts';
import { createWorld, currentHero } from '../../entities/index.ts';
import { createSim, perform } from '../../systems/index.ts';
import { checkWorld } from '../saves/checkWorld.ts';
import { FORMAT_VERSION } from '../saves/migrations.ts';
import { upgradeWorld } from '../saves/openWorld.ts';
import { readRecord } from '../saves/record.ts';
import { setRunAside } from '../saves/setAside.ts';
import { isNews, recoveriesFor } from './recovery.ts';

const recordNamed = (name) => readFixture('format-1', `saves/${name}.json.gz`);
const saved = (name) => readRecord(content, recordNamed(name)).world;
const damagedAs = (...names) => names.map((name) => ({ record: recordNamed(name), cause: 'the content has no "x"' }));
const wealthOf = ({ home, run }) => home.bank + (run?.credits ?? 0);

function after(world, ...commands) {
  const sim = createSim(content, world);
  for (const command of commands) perform(sim, command);
  return world;
}

const newGame = (...commands) => {
  const world = after(createWorld({ seed: 'begun again', guest: false }), { type: 'enterVillage' }, ...commands);
  world.home.bank = 70;
  return world;
};

/** As a version that could not play its run left it. */
function withRunSetAside(name) {
  const stored = saved(name);
  stored.run.credits = 200;
  const world = upgradeWorld({ ...stored, run: null, place: null }, FORMAT_VERSION);
  setRunAside(world, stored, FORMAT_VERSION, 'an older version could not play it');
  return { stored, world };
}

test.each(['act-2-horde', 'bell-duel', 'daily', 'wilds'])(
  '%s is restored, and its credits are not paid twice',
  (name) => {
    const { stored, world } = withRunSetAside(name);
    const [{ kind, restored }] = recoveriesFor(content, world, []);
    checkWorld(content, restored);
    expect(kind).toBe('run');
    expect(restored.run).toEqual({ ...stored.run, credits: 0, creditsBeforeAct: 0 });
    expect(restored.place.monsters).toEqual(stored.place.monsters);
    expect(wealthOf(restored)).toBe(wealthOf(stored));
    expect(restored.home.heroes.map(({ xp }) => xp)).toEqual(stored.home.heroes.map(({ xp }) => xp));
    expect(currentHero(restored).name).toBe(currentHero(stored).name);
    expect(recoveriesFor(content, restored, [])).toEqual([]);
  },
);

test('a run that is on is never given up for one that was set aside', () => {
  const world = after(withRunSetAside('act-2-horde').world, { type: 'startRun', seed: 'next' });
  expect(recoveriesFor(content, world, [])).toMatchObject([{ kind: 'run', restored: null }]);
  after(world, { type: 'giveUp' });
  expect(recoveriesFor(content, world, [])[0].restored.run.seed).not.toBe('next');
});

test('a run that still cannot be played is kept, and not offered', () => {
  const { world } = withRunSetAside('act-2-horde');
  world.home.setAside[0].world = '{}';
  expect(recoveriesFor(content, world, [])).toEqual([]);
});

test.each(['act-2-horde', 'daily', 'result-cleared', 'village'])(
  'a profile that the release gave up in %s joins the new game, once',
  (name) => {
    const [old, world] = [after(saved(name), { type: 'dismissResult' }), newGame()];
    const damaged = [...damagedAs(name, name), { record: 'nonsense', cause: '' }];
    const recoveries = recoveriesFor(content, world, damaged);
    expect(recoveries.map(({ kind }) => kind)).toEqual(['heroes']);
    const { restored } = recoveries[0];
    checkWorld(content, restored);
    const heroesOf = (...worlds) => worlds.flatMap(({ home }) => home.heroes.map(({ id, ...hero }) => hero));
    expect(heroesOf(restored)).toEqual(heroesOf(world, old));
    expect(new Set(restored.home.heroes.map(({ id }) => id)).size).toBe(restored.home.heroes.length);
    expect(wealthOf(restored)).toBe(wealthOf(world) + wealthOf(old));
    expect(restored.home).toMatchObject({ found: old.home.found, met: old.home.met, nightsOpen: old.home.nightsOpen });
    expect(restored.run?.build).toEqual(old.run?.build);
    expect(recoveriesFor(content, restored, damaged)).toEqual([]);
  },
);

test('if both have a run on, the recovered one waits its turn with its own hero', () => {
  const [old, world] = [saved('act-2-horde'), newGame({ type: 'startRun', seed: 'new' })];
  const [{ restored }] = recoveriesFor(content, world, damagedAs('act-2-horde'));
  expect(restored.run.seed).toBe('new');
  expect(wealthOf(restored)).toBe(wealthOf(world) + wealthOf(old));
  const [next] = recoveriesFor(content, after(restored, { type: 'giveUp' }), []);
  expect(next.restored.run.build).toEqual(old.run.build);
  expect(currentHero(next.restored).xp).toBe(currentHero(old).xp);
});

test('a damaged copy of this very profile is never added to it', () => {
  const world = saved('act-2-horde');
  world.tick += 1;
  const [copy] = recoveriesFor(content, world, damagedAs('act-2-horde'));
  expect(copy).toMatchObject({ kind: 'copy', restored: saved('act-2-horde') });
  expect(isNews(copy, world)).toBe(false);
});
