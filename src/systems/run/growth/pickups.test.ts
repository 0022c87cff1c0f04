import { expect, test } from 'vitest';
import { content, DUMMIES, monsterAt, scenario, seconds } from '../../../../tools/testing/index.ts';

const { magnetPx, speedPx, restMs } = content.rules.growth.pickups;

function lying(game, kind, awayPx) {
  const at = { x: game.body.x + awayPx, y: game.body.y - content.rules.movement.bodyPx.h / 2 };
  game.place.pickups.push({ id: 99, kind, amount: 1, ...at, rest: at, ageTicks: restMs, speed: 0 });
  return game;
}

test.each([
  [0, ['ember']],
  [1, ['ember', 'quarter']],
])('with a drop chance of %i a kill leaves %j', (quarterDropChance, kinds) => {
  const tuning = { ...DUMMIES, 'rules/growth.json': { quarterDropChance } };
  const game = scenario('hall', { monsters: [monsterAt('goblin', 25)] }, tuning);
  game.slay(game.place.monsters);
  expect(game.place.pickups.map(({ kind }) => kind)).toEqual(kinds);
  expect(game.place.pickups[0].amount).toBe(2 * content.rules.growth.lantern.embersPerMonsterLevel);
  expect(game.run.kills).toBe(1);
});

test("a pickup flies in from the magnet's edge, and lies still beyond it", () => {
  const [near, far] = [0, 1].map((morePx) => lying(scenario('hall'), 'ember', magnetPx + morePx));
  for (const game of [near, far]) game.wait(seconds(magnetPx / speedPx));
  expect([near.run.lantern.embers, far.run.lantern.embers]).toEqual([1, 0]);
});

test('a pickup catches a hero who runs away', () => {
  const game = lying(scenario('hall'), 'ember', -magnetPx + 10);
  game.hold('right', seconds(1));
  expect(game.place.pickups).toEqual([]);
});

test('a quarter heart waits until the hero can use it', () => {
  const game = lying(scenario('hall'), 'quarter', 20);
  game.wait(seconds(1));
  game.run.quarters = 2;
  expect(game.next('heroHealed')).toMatchObject({ quarters: 1, left: 3 });
});

test('a quarter heart that arrives with the killing blow does not refill the dead', () => {
  const game = lying(scenario('movement', { at: { column: 36, row: 15 }, quarters: 1 }), 'quarter', 0);
  game.next('heroDied', 10);
  expect(game.run.quarters).toBe(0);
});

test('all that is left flies in when the room is secured', () => {
  const game = scenario('horde-fight');
  game.next('roomSealed');
  game.slay();
  game.next('roomSecured');
  expect(game.place.pickups.length).toBeGreaterThanOrEqual(12);
  expect(game.place.pickups.filter(({ speed }) => speed < speedPx)).toEqual([]);
});
