import { expect, test } from 'vitest';
import { recoveriesFor } from '../../src/app/progress/recovery.ts';
import { checkWorld } from '../../src/app/saves/checkWorld.ts';
import { readRecord, recordOf } from '../../src/app/saves/record.ts';
import { createPilot } from '../../src/bots/index.ts';
import { createSim, step } from '../../src/systems/index.ts';
import { readDataFolder } from '../data/index.ts';
import { readFixture, savedRecords } from '../fixtures/stored.ts';
import { shipped as content } from '../testing/shipped.ts';
import { failuresOf } from './cases.ts';
import { changeContent } from './changeContent.ts';

const TICKS_PLAYED = 60;

const files = readDataFolder();
const fixtures = savedRecords().map((name) => {
  const record = readFixture(name);
  return { name, record, world: readRecord(content, record).world };
});

/** How many of each item a hero has, wherever they are: worn, in the bag, or shot in a sealed room. */
function itemsOf({ id, equipment, bag }, { home, place }) {
  const shot = Object.entries(id === home.heroId ? (place?.spentAmmo ?? {}) : {});
  const all = [...Object.values(equipment), ...bag, ...shot.map(([item, count]) => ({ item, count, enchant: 0 }))];
  const counts = {};
  for (const { item, enchant, count = 1 } of all)
    counts[`${item}+${enchant}`] = (counts[`${item}+${enchant}`] ?? 0) + count;
  return counts;
}

function earnedIn(world) {
  const { home, run } = world;
  return {
    heroes: home.heroes.map((hero) => {
      const { id, name, class: calling, race, level, xp, maxHp, debuffs, startingActive } = hero;
      return { id, name, calling, race, level, xp, maxHp, debuffs, startingActive, items: itemsOf(hero, world) };
    }),
    bank: home.bank,
    codex: [home.met, home.found],
    nightsOpen: home.nightsOpen,
    run: run && { credits: run.credits, gold: run.gold, build: run.build },
  };
}

function playOn(changed, world, name) {
  const sim = createSim(changed, structuredClone(world));
  const pilot = createPilot(changed, 'random', name);
  for (let tick = 0; tick < TICKS_PLAYED; tick++) step(sim, pilot(sim.world));
  checkWorld(changed, JSON.parse(JSON.stringify(sim.world)));
}

test('whatever is removed, shortened or renamed, every save goes on, and all comes back with the content', async () => {
  const lacked = new Set();
  const failures = await failuresOf('changed content', 2, (rng) => {
    const { content: changed, made } = changeContent(files, rng);
    for (const kind of ['remove', 'rename', 'shorten']) expect(made.some((each) => each.startsWith(kind))).toBe(true);
    for (const { name, record, world } of fixtures) {
      try {
        const opened = readRecord(changed, record);
        for (const id of opened.lacking) lacked.add(id);
        expect(opened.world.home.setAside).toBeUndefined();
        expect(opened.world.home.heroes).toHaveLength(world.home.heroes.length);
        playOn(changed, opened.world, name);

        const again = readRecord(changed, recordOf(opened.world, ''));
        expect(again).toMatchObject({ change: 'none', world: opened.world });

        const back = readRecord(content, recordOf(again.world, ''));
        expect(earnedIn(back.world)).toEqual(earnedIn(world));
        expect(recoveriesFor(content, back.world, [])).toEqual([]);
      } catch (cause) {
        cause.stack = `${name}: ${cause.stack}`;
        throw cause;
      }
    }
  });
  expect(failures).toEqual([]);
  expect(lacked.size).toBeGreaterThan(30);
});
