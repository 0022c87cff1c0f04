import { describe, expect, test } from 'vitest';
import { bagOf, carried, EMPTY_WILDS, fromBag, inVillage } from '../../../../tools/testing/heroes.ts';
import { content, DUMMIES, SHEATHED, scenario, seconds } from '../../../../tools/testing/index.ts';
import { metresOf, walkTo } from '../../../../tools/testing/walking.ts';
import { findsIn } from '../../place/overworld/finds.ts';
import { metresOut } from '../../queries/index.ts';

const PEACE = { ...DUMMIES, ...SHEATHED };
const out = (metres, tuning = EMPTY_WILDS, more = {}) => scenario('wilds', { metres, cards: {}, ...more }, tuning);
const addBox = (game, look, at = game.body) =>
  game.place.boxes.push({ id: 9999, room: null, look, credits: 20, opened: false, x: at.x, y: at.y });

test('walking east begins a trip with the class’s active, and a step back in ends it with no result', () => {
  const game = inVillage();
  walkTo(game, 1);
  expect(game.world.run).toBeNull();
  walkTo(game, 3);
  expect(game.run).toMatchObject({ kind: 'wilds', quarters: 4, build: { actives: [{ id: 'paper_talisman' }] } });
  expect(game.send({ type: 'buy', item: 'torch', count: 1 })).toBe('notNow');
  walkTo(game, -3);
  expect([game.screen, game.world.run]).toEqual(['play', null]);
});

test('walking home banks all that is carried, where the hero stands', () => {
  const game = out(10, EMPTY_WILDS, { credits: 77, bank: 5 });
  walkTo(game, -5);
  expect([game.screen, game.world.home.bank, Math.round(metresOf(game))]).toEqual(['result', 82, -2]);
});

test('a return scroll banks it too, and works only in the Wilds', () => {
  const hero = { bag: bagOf({ return_scroll: 1 }) };
  const game = out(400, EMPTY_WILDS, { credits: 77, hero });
  fromBag(game, 'useItem', 'return_scroll');
  expect([game.world.home.bank, carried(game), metresOf(game) < 0]).toEqual([77, {}, true]);
  for (const elsewhere of [inVillage(hero), scenario('hall', { hero })]) {
    expect(fromBag(elsewhere, 'useItem', 'return_scroll')).toBe('onlyInWilds');
  }
});

test('a milestone stands every 50 m, and is announced once', () => {
  const game = out(40);
  for (const metres of [60, 40, 105]) walkTo(game, metres);
  expect(game.events('milestoneReached').map(({ metres }) => metres)).toEqual([50, 100]);
  const stone = game.place.fixtures.find(({ metres }) => metres === 100);
  expect(Math.abs(metresOut(game.sim, stone.x) - 100)).toBeLessThan(2);
});

describe('reinforcement', () => {
  test.each([
    [10, 3],
    [130, 5],
    [900, 12],
  ])('at %i m keeps %i alive, placed 9 to 16 m away', (metres, alive) => {
    const game = out(metres, PEACE);
    game.wait(seconds(1.5 * (alive + 1)));
    const spawns = game.events('monsterSpawned');
    expect(spawns.map(({ source }) => source)).toEqual(Array(alive).fill('reinforcement'));
    const away = spawns.map(({ x, y }) => Math.hypot(x - game.body.x, y - game.body.y) / 32);
    expect(away.filter((gap) => gap < 9 || gap > 16)).toEqual([]);
    expect(spawns.filter(({ x }) => metresOut(game.sim, x) < 0)).toEqual([]);
    game.slay(game.place.monsters.slice(0, 1));
    expect(game.next('monsterSpawned').t - spawns.at(-1).t).toBeGreaterThanOrEqual(1500);
  });

  test.each([65, 75])('measures the 70 m gate where a monster is placed, with the hero at %i m', (metres) => {
    const game = out(metres, {
      ...PEACE,
      'wilds.json': { alive: { first: 60, most: 60 }, reinforcement: { everyMs: 10 } },
    });
    game.wait(600);
    const levelsOn = (isPast) =>
      game.place.monsters.filter(({ body }) => metresOut(game.sim, body.x) >= 70 === isPast).map(({ level }) => level);
    expect([Math.max(...levelsOn(false)), Math.max(...levelsOn(true))]).toEqual([1, 2]);
  });
});

describe('finds', () => {
  test('a box stays shut while a monster is near it', () => {
    const game = out(140, PEACE);
    game.wait(seconds(2));
    addBox(game, 'safe');
    Object.assign(game.place.monsters[0].body, { x: game.body.x + 5 * 32, y: game.body.y });
    expect(game.send({ type: 'interact' })).toBe('monstersNear');
    game.slay(game.place.monsters);
    expect(game.send({ type: 'interact' })).toBeNull();
    expect(game.events('boxOpened').at(-1)).toMatchObject({ credits: 20 });
  });

  test('a chest also raises a held card', () => {
    const game = out(10);
    addBox(game, 'chest');
    game.send({ type: 'interact' });
    expect([game.run.credits, game.run.build.weaponLevel]).toEqual([20, 2]);
  });

  test('they grow richer up to 560 m, and some are chests', () => {
    const { sim } = inVillage();
    const findsOf = (chunk) => Array.from({ length: 100 }, (_, seed) => findsIn(sim, `${seed}`, chunk)).flat();
    const [first, middle, far, farther] = [3, 10, 20, 200].map((chunk) => findsOf(chunk).map(({ credits }) => credits));
    expect(Math.max(...first)).toBeLessThan(Math.min(...middle));
    expect(Math.max(...middle)).toBeLessThan(50);
    expect([...far, ...farther].filter((credits) => credits < 42 || credits > 70)).toEqual([]);
    expect(findsOf(20).map(({ look }) => look)).toContain('chest');
    expect(findsOf(content.village.chunks)).toEqual([]);
  });

  test('walking away and back brings no box a second time', () => {
    const game = out(80, { ...EMPTY_WILDS, 'wilds.json': { finds: { boxChance: 1 } } });
    const opened = game.place.boxes.map((box) => Object.assign(box, { opened: true }).x);
    for (const metres of [200, 80]) walkTo(game, metres);
    expect(opened).toHaveLength(3);
    expect(game.place.boxes.filter((box) => opened.includes(box.x) && !box.opened)).toEqual([]);
  });
});

test.each([
  ['the village', () => inVillage(), 20],
  ['the Wilds', () => scenario('wilds', { quarters: 99 }), 185],
])('a snapshot in %s goes on as if it had never stopped', (_, start, metres) => {
  const game = start();
  game.wait(seconds(3));
  const copy = game.restored();
  for (const each of [game, copy]) walkTo(each, metres);
  expect(copy.hash).toBe(game.hash);
});
