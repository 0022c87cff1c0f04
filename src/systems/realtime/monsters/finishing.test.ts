import { expect, test } from 'vitest';
import { sealedInWith, wadeIn } from '../../../../tools/testing/finishing.ts';
import { monsterAt, SHEATHED, STURDY, scenario, seconds } from '../../../../tools/testing/index.ts';
import { shipped as content, SHIPPED } from '../../../../tools/testing/shipped.ts';
import { px } from '../../../rules/units.ts';

const KINDS = [...new Set(content.regions.all().flatMap(({ packs }) => packs.flatMap(Object.keys)))];
/** More than the last few, who stop fleeing and healing. */
const PACK = content.rules.monsters.lastFew + 1;
/** The starting weapon deals about 1.8 against the best-guarded boss. */
const LEAST_DAMAGE_A_SECOND = 1.5;

test.each(KINDS)('the starting weapon alone finishes a pack of %s', (kind) => {
  expect(wadeIn(sealedInWith(kind, PACK), seconds(400)).events('roomSecured')).toHaveLength(1);
});

const BOSSES = content.acts.all().flatMap(({ number, bosses }) => bosses.map((boss) => [boss, number]));

test.each(BOSSES)('the starting weapon alone breaks the body of %s', (boss, act) => {
  const game = scenario('boss', { act, boss, cards: {}, hero: { maxHp: STURDY.spirit }, ...STURDY }, SHIPPED);
  const { health } = content.monsters.get(game.next('bossAppeared').monster);
  expect(wadeIn(game, seconds(health / LEAST_DAMAGE_A_SECOND)).events('bossBroken')).toHaveLength(1);
});

test.each(KINDS)('a %s forced into the rock does not hold its room shut', (kind) => {
  const game = sealedInWith(kind, 1);
  Object.assign(game.place.monsters[0].body, { x: -px(3), y: px(8) });
  game.place.monsters[0].health = 1;
  expect(wadeIn(game, seconds(200)).events('roomSecured')).toHaveLength(1);
});

test('nor does a boss', () => {
  const game = scenario('boss', STURDY);
  game.next('windupStarted');
  const [boss] = game.place.monsters;
  game.until(() => !boss.attack);
  boss.body.y = game.body.y + px(2);
  expect(game.next('monsterMoved', seconds(20)).id).toBe(boss.id);
});

test.each([1, 3])('in act %i the turns to attack go round the whole pack', (act) => {
  const monsters = [10, 11, 12, 13, 15, 16, 17, 18].map((column) => monsterAt('orange_mushroom', column));
  const game = scenario('hall', { act, monsters, ...STURDY }, SHEATHED);
  game.wait(seconds(60));
  const turns = game.place.monsters.map(
    ({ id }) => game.events('windupStarted').filter((event) => event.id === id).length,
  );
  expect(Math.min(...turns)).toBeGreaterThanOrEqual(Math.max(...turns) * 0.7);
});

test('a monster whose wind-up is broken has had its turn', () => {
  const monsters = [11, 12, 13, 15, 16, 17].map((column) => monsterAt('orange_mushroom', column));
  const game = scenario('hall', { monsters, ...STURDY }, SHEATHED);
  const turns = monsters.map(() => {
    const { id } = game.next('windupStarted');
    game.wound(
      game.place.monsters.find((monster) => monster.id === id),
      1,
    );
    return id;
  });
  expect(new Set(turns).size).toBe(monsters.length);
});
