import { expect, test } from 'vitest';
import { content, DUMMIES, everyMonster, monsterAt, scenario, seconds } from '../../../../tools/testing/index.ts';
import { px } from '../../../rules/units.ts';

const SURE = { ...DUMMIES, ...everyMonster({ guard: 0 }), 'rules/monsters.json': { knockback: { speed: 0.001 } } };
const among = (columns, overrides, tuning = SURE) =>
  scenario('hall', { monsters: columns.map((column) => monsterAt('goblin', column)), ...overrides }, tuning);
const rolls = (game) => game.events('attackRolled').filter(({ by }) => by === 'hero');
const struck = (game) => rolls(game).map(({ target }) => game.place.monsters.findIndex(({ id }) => id === target));

test('the sword swings by itself every 1380 ms, lands at 540 ms and shows its number at 750 ms', () => {
  const game = among([15]);
  const { t: start } = game.next('swingStarted');
  game.wait(seconds(3));
  expect(game.events('swingStarted').map(({ t }) => t - start)).toEqual([0, 1380, 2760]);
  expect(game.events('monsterHurt').map(({ t }) => t - start)).toEqual([540, 1920]);
  expect(game.events('monsterHurt')[0].numberDelayMs).toBe(750 - 540);
});

test.each([
  [-1, 1],
  [1, 0],
])('its reach is 2 m: with a monster %i px from there it swings %i times', (beyondPx, swings) => {
  const game = among([20]);
  const [{ body, size }] = game.place.monsters;
  body.x = game.body.x + px(2) + size.w / 2 + beyondPx;
  game.wait(seconds(1));
  expect(rolls(game)).toHaveLength(swings);
});

test('it turns to the nearest, and rolls once for each monster on that side', () => {
  const game = among([16, 13, 12]);
  game.place.monsters[0].body.x += 8;
  expect(game.next('swingLanded').side).toBe(-1);
  expect(game.place.avatar.facing).toBe(-1);
  game.wait(500);
  expect(struck(game)).toEqual([1, 2]);
});

test('it takes its side at the impact', () => {
  const game = among([15]);
  expect(game.next('swingStarted').side).toBe(1);
  game.hold('right', 250);
  expect(game.next('swingLanded').side).toBe(-1);
  expect(struck(game)).toEqual([0]);
});

test.each([18, 19, 20, 25, 30])('it connects on the run with a monster in column %i', (column) => {
  const game = among([column]);
  game.press('right');
  game.next('swingLanded');
  expect(struck(game)).toEqual([0]);
  expect(game.body.vx).toBe(px(content.rules.movement.runSpeed));
});

test.each(['kobold', 'slime', 'goblin'])('the first swing at an oncoming %s does not cut the air', (kind) => {
  const hits = [20, 21, 22, 23, 24, 25].flatMap((column) =>
    [0, 1].map((direction) => {
      const game = scenario('hall', { monsters: [monsterAt(kind, column + 6 * direction)], quarters: 20 });
      game.send({ type: 'move', direction });
      game.next('swingLanded');
      return rolls(game).length;
    }),
  );
  expect(hits).toEqual(Array(12).fill(1));
});

test('it does not cut through a floor', () => {
  const monsters = [{ monster: 'slime', at: { column: 22, row: 11 } }];
  const game = scenario('movement', { at: { column: 22, row: 15 }, cards: {}, monsters }, SURE);
  game.hold('jump', seconds(1));
  expect(game.events('swingStarted')).toEqual([]);
});

test('a hit is total + bonus above Guard, for 1d8 + STR; a miss does nothing', () => {
  const game = among([15], {}, { ...DUMMIES, 'rules/monsters.json': SURE['rules/monsters.json'] });
  const strength = Math.trunc((game.hero.attributes.str - 10) / 2);
  game.until(() => rolls(game).length === 100, seconds(200));
  const hits = rolls(game).filter(({ hit }) => hit);
  expect(hits).toEqual(rolls(game).filter(({ roll }) => roll + strength > content.monsters.get('goblin').guard));
  expect(new Set(hits.map(({ damage }) => damage - strength))).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8]));
  expect(999 - game.place.monsters[0].health).toBe(hits.reduce((sum, { damage }) => sum + damage, 0));
});

test('each weapon level adds its damage and reach', () => {
  const blows = content.rules.combat.weaponLevels.map((_, index) => {
    const game = among([15], { cards: { weapon: index + 1 } });
    return { reach: game.next('swingLanded').reach, damage: rolls(game)[0].damage };
  });
  expect(blows).toEqual(
    content.rules.combat.weaponLevels.map(({ damage, reach }) => ({
      reach: px(2 + reach),
      damage: blows[0].damage + damage,
    })),
  );
});

test('loot falls as the killing blow lands', () => {
  const game = scenario('hall', { monsters: [monsterAt('goblin', 15, 1)] }, SURE);
  const { t: start } = game.next('swingStarted');
  game.until(() => game.place.pickups.some(({ ageTicks }) => ageTicks >= 0));
  expect(game.now - start).toBe(540);
});
