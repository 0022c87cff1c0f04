import { describe, expect, test } from 'vitest';
import {
  content,
  DUMMIES,
  everyMonster,
  monsterAt,
  SHEATHED,
  scenario,
  seconds,
} from '../../../../tools/testing/index.ts';
import { distance } from '../../../rules/geometry.ts';
import { px, tileOf } from '../../../rules/units.ts';
import { terrainOf } from '../../place/terrain/index.ts';
import { lastMonsters } from '../../queries/index.ts';
import { playOf } from '../../sim.ts';
import { woundMonster } from '../combat/index.ts';
import { spreadOut } from './spread.ts';

const rules = content.rules.monsters;
const CRYPT = ['kobold', 'slime', 'orange_mushroom', 'goblin', 'green_mushroom', 'wisp'];
const wound = (game, monster) => woundMonster(playOf(game.sim), monster, { damage: 1, by: 'weapon' });

function alone(kind, column, tuning, overrides) {
  const game = scenario(
    'hall',
    { monsters: [monsterAt(kind, column)], quarters: 99, ...overrides },
    { ...SHEATHED, ...tuning },
  );
  return [game, game.place.monsters[0]];
}

describe.each(CRYPT)('a %s', (kind) => {
  test('idles, walks, runs, attacks, is hit and dies', () => {
    const [game, monster] = alone(kind, 34, everyMonster({ chaseRange: 1 }));
    const becomes = (state) => game.until(() => monster.state === state);
    for (const state of ['idle', 'walk']) becomes(state);
    monster.provoked = true;
    for (const state of ['run', 'attack']) becomes(state);
    wound(game, monster);
    expect([monster.state, monster.attack]).toEqual(['hit', null]);
    game.slay([monster]);
    expect(monster.state).toBe('dead');
  });

  test.each([
    ['up', 3, 15],
    ['down', 15, 3],
  ])('follows the hero %s the platforms', (_, heroRow, row) => {
    const monsters = [{ monster: kind, at: { column: 5, row } }];
    const [game] = alone(kind, 0, {}, { at: { column: 4, row: heroRow }, monsters });
    expect(game.next('attackRolled', seconds(30)).target).toBe('hero');
  });
});

test('an idle monster wanders 30% of the time', () => {
  const [game, monster] = alone('goblin', 30, everyMonster({ chaseRange: 0.01 }));
  const choices = Array.from({ length: 300 }, () => {
    monster.wander.ticksLeft = 0;
    game.until(() => monster.wander.ticksLeft > 0);
    return monster.wander.direction;
  });
  expect(choices.filter((direction) => direction !== 0).length / choices.length).toSatisfy(
    (share) => Math.abs(share - 0.3) < 0.07,
  );
});

test.each([
  [19, 'run'],
  [21, 'idle'],
])('with a chase range of 6 m, a monster in column %i is in the state %s', (column, state) => {
  const tuning = { ...everyMonster({ chaseRange: 6 }), 'rules/monsters.json': { wander: { chance: 0 } } };
  const [game, monster] = alone('goblin', column, tuning);
  game.wait(200);
  expect(monster.state).toBe(state);
});

test.each([3, 6])('with an attack range of %i m, a monster closes to there and winds up', (attackRange) => {
  const [game] = alone('wisp', 26, everyMonster({ attackRange }));
  const hero = { x: game.body.x, y: game.body.y - content.rules.movement.bodyPx.h / 2 };
  expect(distance(game.next('windupStarted'), hero) / px(1)).toBeCloseTo(attackRange, 0);
});

test('a hit staggers for 800 ms, and then cannot for a while', () => {
  const [game, monster] = alone('goblin', 24, DUMMIES);
  wound(game, monster);
  expect(game.until(() => monster.state !== 'hit')).toBe(800);
  game.wait(rules.staggerImmunityMs - 10);
  wound(game, monster);
  expect(monster.state).toBe('idle');
  game.wait(10);
  wound(game, monster);
  expect(monster.state).toBe('hit');
});

test.each([
  ['kobold', 1],
  ['goblin', -1],
])('once hurt, a %s heads %i', (kind, way) => {
  const [game, monster] = alone(kind, 20);
  wound(game, monster);
  game.until(() => monster.state === 'run');
  expect(Math.sign(monster.body.vx)).toBe(way);
});

test('a corpse goes after 30 s', () => {
  const [game, monster] = alone('slime', 30);
  game.slay([monster]);
  expect(game.until(() => game.place.monsters.length === 0)).toBe(seconds(30));
});

test('monsters spread out instead of stacking', () => {
  const [game] = alone('goblin', 0, DUMMIES, { monsters: Array(2).fill(monsterAt('goblin', 24)) });
  game.wait(seconds(2));
  const [a, b] = game.place.monsters;
  expect(distance(a.body, b.body)).toBeGreaterThan(rules.spread.gapPx * 0.8);
});

test('a heap does not press a runner into the wall behind it', () => {
  const [game] = alone('goblin', 0, DUMMIES, { monsters: Array(30).fill(monsterAt('goblin', 24)) });
  const { bodyPx } = game.play.content.rules.movement;
  const { map, monsters } = game.place;
  const x = map.rooms[0].bounds.x + px(1) + bodyPx.w / 2;
  const y = monsters[0].body.y - px(5);
  for (const { body } of monsters) Object.assign(body, { x: x + 1, y, grounded: false });
  const runner = monsters.at(-1);
  Object.assign(runner, { state: 'run', facing: 1 }).body.x = x;
  runner.body.grounded = true;
  // It stands on a ledge against the room's left wall.
  const row = tileOf(y);
  game.place.map = { ...map, rows: map.rows.map((marks, at) => (at === row ? '#'.repeat(marks.length) : marks)) };
  expect(terrainOf(game.play).blocks(x, y, bodyPx)).toBe(false);
  spreadOut(game.play);
  expect(runner.body.x).toBe(x);
});

test('a pack that runs at the hero forms a line, not a heap', () => {
  const monsters = Array.from({ length: 8 }, (_, index) => monsterAt('goblin', 22 + index));
  const [game] = alone('goblin', 0, {}, { monsters });
  for (const monster of game.place.monsters) monster.cooldownTicks = 1000;
  game.wait(seconds(5));
  const xs = game.place.monsters.map(({ body }) => body.x).sort((a, b) => a - b);
  expect(Math.abs(xs[0] - game.body.x)).toBeLessThan(px(2));
  expect(Math.min(...xs.slice(1).map((x, index) => x - xs[index]))).toBeGreaterThan(rules.spread.gapPx * 0.7);
});

test('monsters notice the hero within a tenth of a second, each on its own tick', () => {
  const monsters = [26, 29, 32].map((column) => monsterAt('goblin', column));
  const tuning = { ...everyMonster({ chaseRange: 1 }), 'rules/monsters.json': { wander: { chance: 0 } } };
  const [game] = alone('goblin', 0, tuning, { monsters });
  game.wait(500);
  for (const monster of game.place.monsters) monster.provoked = true;
  const running = game.watch(100, () => game.place.monsters.filter(({ state }) => state === 'run').length);
  expect([...new Set(running)].filter((count) => count > 0)).toEqual([1, 2, 3]);
});

describe('in a sealed room', () => {
  function lastKobolds(count) {
    const tuning = { ...SHEATHED, 'regions.json': { crypt: { packs: [{ kobold: 1 }] } } };
    const game = scenario('horde-fight', { cards: {}, quarters: 99 }, tuning);
    game.next('roomSealed');
    game.slay(game.place.monsters.slice(count));
    game.wait(rules.riseMs);
    return [game, game.place.monsters[0]];
  }

  test('the last three are pointed out, and stop fleeing', () => {
    expect(lastMonsters(lastKobolds(4)[0].sim)).toEqual([]);
    const [game, kobold] = lastKobolds(3);
    expect(lastMonsters(game.sim)).toHaveLength(3);
    Object.assign(kobold.body, { x: game.body.x + px(5), y: game.body.y });
    wound(game, kobold);
    game.until(() => kobold.state === 'run');
    expect(kobold.body.vx).toBeLessThan(0);
  });

  test('one that cannot reach the hero rises again on a valid spot', () => {
    const [game, kobold] = lastKobolds(1);
    const { bounds } = game.place.map.rooms[1];
    Object.assign(kobold.body, { x: bounds.x - px(3), y: game.body.y });
    const moved = game.next('monsterMoved', rules.stuck.afterMs * 2 + seconds(2));
    expect(distance(moved, game.body)).toBeGreaterThanOrEqual(px(content.rules.encounters.spawnClearance));
    expect(game.next('attackRolled', seconds(15)).by).toBe(kobold.id);
  });

  test('those that crowd round the hero are not taken for stuck', () => {
    const [game] = lastKobolds(12);
    game.wait(seconds(15));
    expect(game.events('monsterMoved')).toEqual([]);
  });
});
