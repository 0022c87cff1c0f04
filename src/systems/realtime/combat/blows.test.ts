import { expect, test } from 'vitest';
import {
  content,
  DUMMIES,
  everyMonster,
  monsterAt,
  SHEATHED,
  scenario,
  seconds,
} from '../../../../tools/testing/index.ts';
import { boxOnFeet } from '../../../rules/geometry.ts';

const facing = (monster, columns, overrides) =>
  scenario('hall', { monsters: [monsterAt(monster, 16)], ...overrides }, { ...SHEATHED, ...everyMonster(columns) });

/** A heap of spore clouds on the hero, each of which strikes as soon as it can. */
function underAttack(bonus, harm) {
  const game = scenario('hall', { quarters: 20 });
  const blow = { by: 0, monster: 'green_mushroom', bonus, harm };
  const { x, y, w, h } = boxOnFeet(game.body, content.rules.movement.bodyPx);
  const cloud = { x, y: y + h / 2, size: { w, h }, motion: { kind: 'cloud' }, blow, ticksLeft: 500 };
  game.place.hazards = [101, 102, 103].map((id) => ({ ...cloud, id }));
  game.wait(seconds(2));
  return game;
}

const rollTimes = (game) => game.events('attackRolled').map(({ t }) => t - 10);

test('a run starts with one heart of four quarters', () => {
  expect(scenario('hall').run).toMatchObject({ quarters: 4, maxQuarters: 4 });
});

test.each([
  [1, 3, 'play'],
  [2, 2, 'play'],
  [3, 1, 'play'],
  [4, 0, 'dying'],
])('a blow of %i leaves %i quarters, and Spirit as it was', (quarters, left, screen) => {
  const game = facing('goblin', { attackBonus: 100, quarters });
  const { spirit } = game.hero;
  expect(game.next('heroHurt')).toMatchObject({ quarters, left });
  expect([game.hero.spirit, game.screen]).toEqual([spirit, screen]);
});

test.each([[{ quarters: 2 }], [{ spiritRoll: '1d4' }]])('after a blow of %j nothing hurts for 600 ms', (harm) => {
  expect(rollTimes(underAttack(100, harm))).toEqual([0, 600, 1200]);
});

test('a blow that fails against Guard is a parry, with a shorter grace', () => {
  const game = underAttack(-1000, { quarters: 1 });
  const { parryMs } = content.rules.combat;
  expect(rollTimes(game)).toEqual([0, parryMs, 2 * parryMs]);
  expect(game.events('heroParried')).toHaveLength(3);
  expect(game.run.quarters).toBe(20);
});

test('the hero blinks after a wound, but not after a parry', () => {
  const reasons = [100, -1000].map((attackBonus) => {
    const game = facing('goblin', { attackBonus });
    game.next('attackRolled');
    return game.place.avatar.invulnerable.reason;
  });
  expect(reasons).toEqual(['hurt', 'parry']);
});

test("a monster's bonus is its level, and it hits only by beating Guard", () => {
  const game = facing('goblin', {}, { quarters: 99 });
  game.until(() => game.events('attackRolled').length === 20, seconds(200));
  for (const { roll, bonus, guard, hit, damage } of game.events('attackRolled')) {
    expect({ bonus, hit, damage }).toEqual({ bonus: 2, hit: roll + 2 > guard, damage: hit ? 1 : 0 });
  }
});

test('a spirit attack rolls dice against Spirit and leaves the hearts alone', () => {
  const game = facing('wisp', { attackBonus: 100, damageRoll: '3d1' });
  const { spirit } = game.hero;
  expect(game.next('spiritHurt')).toMatchObject({ damage: 3, left: spirit - 3 });
  expect(game.events('heroHurt')).toEqual([]);
});

test('Spirit at 0 is death, even with full hearts', () => {
  const game = facing('wisp', { attackBonus: 100 }, { spirit: 1 });
  expect(game.next('heroDied').cause).toEqual({ kind: 'monster', monster: 'wisp' });
  expect(game.run.quarters).toBe(4);
});

test('touching a monster does not hurt', () => {
  const game = scenario('hall', { monsters: [monsterAt('goblin', 14)] }, { ...DUMMIES, ...SHEATHED });
  game.wait(seconds(2));
  expect(game.events('attackRolled')).toEqual([]);
});
