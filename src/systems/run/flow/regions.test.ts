import { expect, test } from 'vitest';
import { content, newGame, scenario, seeds, tuned } from '../../../../tools/testing/index.ts';
import { generateMap } from '../../place/dungeon/index.ts';
import { nextAct } from '../../queries/index.ts';
import { descend } from './dungeon.ts';

const TWO_EACH = {
  'acts.json': { old_crypt: { regions: ['crypt', 'warrens'] }, orc_warrens: { regions: ['warrens', 'stronghold'] } },
};

function started(seed, tuning = TWO_EACH) {
  const game = newGame(tuning);
  game.send({ type: 'startRun', seed });
  return game;
}

const games = seeds(8).map((seed) => started(seed));

test('the seed picks one of the regions of an act, which gives it its rooms and its line-ups', () => {
  expect(new Set(games.map(({ place }) => place.map.region))).toEqual(new Set(['crypt', 'warrens']));
  for (const game of games) {
    const { region, rooms } = game.place.map;
    const { lineups, elites } = content.regions.get(region);
    expect(game.events('actStarted')).toMatchObject([{ act: 1, region, boss: 'king_slime' }]);
    expect(new Set(rooms.map(({ template }) => content.rooms.get(template).region))).toEqual(new Set([region]));
    expect([...lineups, ...elites].flat()).toEqual(expect.arrayContaining(game.place.monsters.map(({ kind }) => kind)));
  }
});

test('a second region changes nothing of a run in the first', () => {
  for (const game of games.filter(({ place }) => place.map.region === 'crypt')) {
    expect(game.hash).toBe(started(game.run.seed, {}).hash);
  }
});

test('the stair leads to the region that it named', () => {
  const reached = seeds(8).map((seed) => {
    const game = started(seed);
    const { act, region } = nextAct(game.sim);
    descend(game.play);
    expect([game.run.act, game.place.map.region]).toEqual([act.id, region]);
    return region;
  });
  expect(new Set(reached)).toEqual(new Set(['warrens', 'stronghold']));
});

test("a scenario is in its act's first region, unless it names another, whose packs then rise", () => {
  expect(seeds(4).map((seed) => scenario('hall', { seed }, TWO_EACH).place.map.region)).toEqual(Array(4).fill('crypt'));
  const game = scenario('horde-door', { region: 'warrens' }, TWO_EACH);
  game.hold('right', 2000);
  const risen = game.events('monsterSpawned').map(({ monster }) => monster);
  expect(risen).toContain('orc');
  expect(Object.keys(content.regions.get('warrens').firstPack)).toEqual(expect.arrayContaining(risen));
});

test('acts follow their numbers, not the order of the file', () => {
  const swapped = tuned({ 'acts.json': { old_crypt: { number: 2 }, orc_warrens: { number: 1 } } });
  expect(swapped.acts.ids()).toEqual(['orc_warrens', 'old_crypt', 'ogre_stronghold']);
  expect(generateMap(swapped, 'a', swapped.acts.all()[0]).region).toBe('warrens');
});
