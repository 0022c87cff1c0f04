import { expect, test } from 'vitest';
import { readFixture } from '../../../tools/fixtures/stored.ts';
import { content } from '../../../tools/testing/content.ts';
import { createPilot } from '../../bots/index.ts';
import { Catalogue } from '../../content/index.ts';
import { currentHero, screenOf } from '../../entities/index.ts';
import { createSim, perform, step } from '../../systems/index.ts';
import { FORMAT_VERSION } from './migrations.ts';
import { fitWorld, openWorld } from './openWorld.ts';
import { newestSound, readRecord, recordOf } from './record.ts';

const saved = (name) => readRecord(content, readFixture('format-1', `saves/${name}.json.gz`)).world;
const open = (world, using = content) => openWorld(using, world, FORMAT_VERSION);

/** Lets the skilled bot play until an event comes. */
function playUntil(world, wanted) {
  const sim = createSim(content, world);
  const pilot = createPilot(content, 'skilled', 'repair');
  for (let tick = 0; tick < 3000; tick++) {
    const event = step(sim, pilot(world)).find(({ type }) => type === wanted);
    if (event) return event;
  }
  throw new Error(`No ${wanted} came`);
}

test('a card past its last level plays at the last, and has its level again when that returns', () => {
  const world = saved('act-2-horde');
  const held = (each) => each.run.build.actives.find(({ id }) => id === 'paper_talisman');
  held(world).level = 5;
  const cut = ([id, active]) => [
    id,
    id === 'paper_talisman' ? { ...active, levels: active.levels.slice(0, 4) } : active,
  ];
  const shorter = open(world, { ...content, actives: new Catalogue('active', content.actives.entries().map(cut)) });
  expect(shorter).toMatchObject({ change: 'lost', isSetAside: false, lacking: [] });
  expect(held(shorter.world).level).toBe(4);
  held(shorter.world).cooldownTicks = 7;
  const back = open(shorter.world);
  expect(back.change).toBe('returned');
  expect(held(back.world)).toMatchObject({ level: 5, cooldownTicks: 7 });
  expect(back.world.run.build).not.toHaveProperty('parked');
});

test('ids that the content lacks are parked, whatever holds them, and a stand-in keeps each hero playable', () => {
  const world = saved('village');
  const hero = currentHero(world);
  Object.assign(hero, { class: 'bard', race: 'kappa', startingActive: 'drum' });
  hero.bag.unshift({ item: 'lute', count: 1, enchant: 3 });
  hero.equipment.ring = { item: 'jade', enchant: 0 };
  hero.debuffs.push({ id: 'hiccups', doses: 1, ticks: 0, length: 900 });
  world.home.found.push('grail');
  world.home.met.push('moth');
  world.home.nightsOpen = 9;
  const { world: opened, lacking } = open(world);
  expect(lacking.sort()).toEqual(['bard', 'drum', 'grail', 'hiccups', 'jade', 'kappa', 'lute', 'moth']);
  expect(currentHero(opened)).toMatchObject({ name: hero.name, xp: hero.xp, class: content.readyMadeHero.class });
  expect(opened.home).toMatchObject({ bank: world.home.bank, nightsOpen: content.nights.length });
  expect(open(opened)).toMatchObject({ change: 'none', world: opened });
});

test('parked gear comes back to the bag if something else is worn in its place', () => {
  const world = saved('village');
  currentHero(world).equipment.ring = { item: 'jade', enchant: 2 };
  const { world: opened } = open(world);
  currentHero(opened).equipment.ring = { item: 'ward_ring', enchant: 0 };
  currentHero(opened).parked[0].value.item = 'ward_ring';
  const hero = currentHero(open(opened).world);
  expect(hero.equipment.ring).toEqual({ item: 'ward_ring', enchant: 0 });
  expect(hero.bag.at(-1)).toEqual({ item: 'ward_ring', enchant: 2, count: 1 });
});

function withUnknown(name, isChosen) {
  const world = saved(name);
  for (const monster of world.place.monsters.filter((each) => isChosen(each, world))) monster.kind = 'moth';
  return open(world).world;
}

test.each(['act-1-enraged-boss', 'act-2-boss-duel'])(
  'in %s, a boss that has gone gives way to the act’s own',
  (name) => {
    const world = withUnknown(name, ({ kind }) => content.bosses.has(kind));
    expect(screenOf(world)).toBe('play');
    expect(content.bosses.has(playUntil(world, 'bossAppeared').monster)).toBe(true);
  },
);

test('a room whose pack has gone is secured', () => {
  const world = withUnknown('act-1-horde', ({ id }, { place }) => place.encounter.monsters.includes(id));
  expect(playUntil(world, 'roomSecured').room).toBe(world.place.roomId);
});

test('a bell’s duel that has lost an enemy is called off, and the rest fight on', () => {
  const world = withUnknown('bell-duel', ({ id }, { run }) => id === run.duel.enemies.find(({ hp }) => hp > 0).id);
  expect(screenOf(world)).toBe('play');
  expect(world.place.monsters.filter(({ room, duelist }) => room === world.place.roomId && duelist)).toEqual([]);
});

test('an act whose region has gone is laid out afresh, with the same build and credits', () => {
  const world = saved('act-2-horde');
  const { build, credits, gold } = structuredClone(world.run);
  world.place.map.region = 'swamp';
  const opened = open(world);
  expect(opened).toMatchObject({ isSetAside: false, world: { run: { build, credits, gold }, place: { roomId: 0 } } });
});

const DAMAGE = {
  'a wrong value': (world) => Object.assign(world.run, { quarters: 'four' }),
  'no place': (world) => Object.assign(world, { place: null }),
  'a room that is not there': (world) => Object.assign(world.place, { roomId: 400 }),
  'an act that is not there': (world) => Object.assign(world.run, { act: 'moon' }),
};

test.each(Object.keys(DAMAGE))('a run with %s is set aside whole, and its credits are banked once', (name) => {
  const world = saved('act-2-horde');
  const { bank, heroes } = world.home;
  world.run.credits = 321;
  DAMAGE[name](world);
  expect(() => fitWorld(content, world, FORMAT_VERSION)).toThrow(/The value at/);
  const { world: opened, isSetAside } = open(world);
  expect(isSetAside).toBe(true);
  expect(opened).toMatchObject({ run: null, place: null, home: { bank: bank + 321, setAside: [{ banked: 321 }] } });
  expect(opened.home.heroes.map(({ xp }) => xp)).toEqual(heroes.map(({ xp }) => xp));
  expect(JSON.parse(opened.home.setAside[0].world)).toMatchObject({ run: world.run, place: world.place });
  expect(open(opened)).toMatchObject({ isSetAside: false, world: opened });
});

test('a damaged result is only closed, since its credits are in the bank already', () => {
  const world = saved('result-extracted');
  world.run.quarters = 'four';
  expect(open(world)).toMatchObject({ isSetAside: false, world: { run: null, home: { bank: world.home.bank } } });
});

test('a daily run that is set aside takes its lent hero with it, even when its text is past reading', () => {
  const world = saved('daily');
  world.run.credits = 55;
  const record = recordOf(world, '');
  const { home } = readRecord(content, { ...record, run: record.run.slice(0, 900) }).world;
  expect(home).toMatchObject({ bank: world.home.bank + 55, heroId: world.run.daily.ownHeroId });
  expect(home.heroes).toHaveLength(world.home.heroes.length - 1);
});

test('a run that is damaged in the latest record goes on from the one before', () => {
  const record = recordOf(saved('act-1-horde'), '');
  const broken = { ...record, id: 'later', run: '{' };
  const { sound, damaged } = newestSound(content, [broken, record]);
  expect([sound.record, sound.isSetAside, damaged.map((each) => each.record)]).toEqual([record, false, [broken]]);
});

test('the profile plays on after a run is set aside', () => {
  const world = saved('act-3-boss-duel');
  world.place.monsters = 7;
  const sim = createSim(content, open(world).world);
  perform(sim, { type: 'startRun', seed: 'next' });
  expect(screenOf(sim.world)).toBe('play');
});

test('a forged parked value cannot reach past its owner', () => {
  const world = saved('village');
  world.home.parked = [{ path: ['constructor', 'prototype', 'isForged'], value: true }];
  expect(open(world).world.home).not.toHaveProperty('parked');
  world.home.parked = [{ path: ['__proto__', 'isForged'], value: true }];
  expect(() => open(world)).toThrow(/The value at/);
  expect({}).not.toHaveProperty('isForged');
});
