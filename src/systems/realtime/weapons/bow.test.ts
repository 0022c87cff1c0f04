import { describe, expect, test } from 'vitest';
import { bagOf, carried, fromBag, heroRolls, scores, TARGETS, wearing } from '../../../../tools/testing/heroes.ts';
import { content, everyMonster, monsterAt, scenario, seconds } from '../../../../tools/testing/index.ts';
import { meanOf } from '../../../rules/dice.ts';
import { px } from '../../../rules/units.ts';
import { heroStats } from '../../queries/index.ts';

const archer = (arrows = { iron_arrow: 20 }, attributes = scores()) => ({
  attributes,
  equipment: wearing({ mainHand: 'bow' }),
  bag: bagOf(arrows),
});
const range = (column, { hero = archer(), health = 999, tuning = TARGETS } = {}) =>
  scenario('hall', { hero, monsters: [monsterAt('goblin', column, health)] }, tuning);
const shots = (game) => game.events('arrowShot').map(({ item }) => item);

/** Puts a wall of that tile in column 15, beside the hero. */
function wallOf(game, mark) {
  const { map } = game.place;
  const [{ bounds }] = map.rooms;
  const column = bounds.x / px(1) + 15 - map.firstColumn;
  game.place.map = { ...map, rows: map.rows.map((row) => row.slice(0, column) + mark + row.slice(column + 1)) };
}

describe('a shot', () => {
  test.each([
    [16, 67],
    [24, 333],
  ])('at column %i is drawn at 460 ms, rolled and loosed at 780, and flies about %i', (column, flightMs) => {
    const game = range(column, { health: 1 });
    game.place.monsters[0].body.x -= 1;
    const { t: start } = game.next('swingStarted');
    const { t: impact, numberDelayMs } = game.next('monsterHurt');
    const times = ['bowDrawn', 'arrowShot', 'attackRolled'].map((type) => game.events(type)[0].t - start);
    expect([...times, numberDelayMs]).toEqual([460, 780, 780, 210]);
    expect(Math.abs(impact - start - 780 - flightMs)).toBeLessThan(10);
    game.until(() => game.place.pickups[0].ageTicks >= 0);
    expect(Math.abs(game.now - start - 780 - 333)).toBeLessThan(10);
  });

  test('follows the last by 1380 ms, and is not made beyond 10 m', () => {
    const [near, far] = [range(23), range(25)];
    expect(-near.next('arrowShot').t + near.next('arrowShot').t).toBe(1380);
    far.wait(seconds(2));
    expect(shots(far)).toEqual([]);
  });

  test.each([
    ['iron_arrow', 4.5, 'iron_sword'],
    ['steel_arrow', 5.5, 'steel_longsword'],
  ])('with an %s averages %f, like an %s, and goes by DEX', (arrow, mean, sword) => {
    const stats = heroStats(range(20, { hero: archer({ [arrow]: 1 }, scores({ str: 3, dex: 16 })) }).sim);
    expect(stats.damageRolls.reduce((sum, dice) => sum + meanOf(dice), 0)).toBe(mean);
    expect(meanOf(content.items.get(sword).damageRoll)).toBe(mean);
    expect(stats).toMatchObject({ attackBonus: 3, damageBonus: 3 });
  });

  test("takes the bow's enchant to hit and damage", () => {
    const [plain, enchanted] = [0, 3].map((enchant) =>
      range(20, { hero: { ...archer(), equipment: { mainHand: { item: 'bow', enchant } } } }).next('attackRolled'),
    );
    expect([enchanted.bonus - plain.bonus, enchanted.damage - plain.damage]).toEqual([3, 3]);
  });

  test('that hits homes on a monster that has moved, and provokes it', () => {
    const game = range(22);
    const [monster] = game.place.monsters;
    game.next('arrowShot');
    expect(monster.provoked).toBe(false);
    monster.body.x -= px(12);
    expect(game.next('monsterHurt', 500)).toMatchObject({ by: 'arrow', damage: heroRolls(game)[0].damage });
    expect(monster.provoked).toBe(true);
  });

  test('that misses flies straight on, 3 m past', () => {
    const game = range(20, { tuning: { ...TARGETS, ...everyMonster({ guard: 255 }) } });
    game.next('arrowShot');
    const [arrow] = game.place.arrows;
    game.place.monsters[0].body.x -= px(12);
    game.until(() => game.place.arrows.length === 0);
    expect((arrow.x - game.body.x) / px(1)).toBeCloseTo(6 + 3, 0);
    expect([game.events('monsterHurt'), carried(game)]).toEqual([[], { iron_arrow: 19 }]);
  });

  test('goes on from a snapshot taken while the arrow flies', () => {
    const game = range(23);
    game.next('arrowShot');
    game.wait(100);
    const copy = game.restored();
    expect(copy.next('monsterHurt')).toEqual(game.next('monsterHurt'));
    expect(copy.hash).toBe(game.hash);
  });
});

describe('the line of fire', () => {
  const barrier = (game) => {
    const rect = { x: game.body.x + px(0.5), y: game.body.y - px(4), w: px(1), h: px(4) };
    game.place.barriers = [{ id: 999, side: 'right', rect }];
  };

  test.each([
    ['a wall', 0, (game) => wallOf(game, '#')],
    ['furniture', 0, (game) => wallOf(game, 'F')],
    ['a barrier', 0, barrier],
    ['a fence', 1, (game) => wallOf(game, '|')],
  ])('through %s lets %i arrows go, even if it closes during the draw', (_, count, build) => {
    const game = range(20);
    game.next('bowDrawn');
    build(game);
    game.wait(seconds(1));
    expect([game.events('monsterHurt').length, carried(game).iron_arrow]).toEqual([count, 20 - count]);
  });

  test('a fence still stops blades and bodies', () => {
    const game = range(16, { hero: {} });
    const { x } = game.body;
    wallOf(game, '|');
    game.hold('right', seconds(1));
    expect(heroRolls(game)).toEqual([]);
    expect(game.body.x - x).toBeLessThan(px(0.5));
  });
});

describe('ammunition', () => {
  test('taking up a bow chooses the best; an empty stack falls to the next; then hands are bare, said once', () => {
    const game = range(15, { hero: { bag: bagOf({ iron_arrow: 1, steel_arrow: 2, bow: 1 }) } });
    fromBag(game, 'equip', 'bow');
    game.wait(seconds(8));
    expect(shots(game)).toEqual(['steel_arrow', 'steel_arrow', 'iron_arrow']);
    expect(game.events('outOfAmmo')).toHaveLength(1);
    expect([heroRolls(game).length, heroStats(game.sim).damageRolls]).toEqual([6, ['1d2']]);
  });

  test('the best is that with the highest mean, not the highest face or price', () => {
    const tuning = {
      ...TARGETS,
      'items.json': { iron_arrow: { damageRoll: '3d2' }, steel_arrow: { damageRoll: '1d7' } },
    };
    const game = range(20, { hero: { bag: bagOf({ steel_arrow: 1, iron_arrow: 1, bow: 1 }) }, tuning });
    fromBag(game, 'equip', 'bow');
    expect(game.hero.ammo).toBe('iron_arrow');
  });

  test('chosen arrows stay in the bag as one stack, in no slot that the smith could enchant', () => {
    const game = scenario('village', { bank: 100, hero: archer({ iron_arrow: 5 }) });
    fromBag(game, 'equip', 'iron_arrow');
    game.send({ type: 'buy', item: 'iron_arrow', count: 2 });
    expect(game.hero.bag).toEqual([{ item: 'iron_arrow', count: 7, enchant: 0 }]);
    expect(Object.values(game.hero.equipment).map(({ item }) => item)).toEqual(['bow']);
  });

  test('a choice outlasts better arrows and putting the bow away', () => {
    const game = scenario('village', { bank: 100, hero: { bag: bagOf({ iron_arrow: 5, steel_arrow: 1, bow: 1 }) } });
    for (const item of ['bow', 'iron_arrow']) fromBag(game, 'equip', item);
    game.send({ type: 'buy', item: 'steel_arrow', count: 10 });
    for (const item of ['worn_sword', 'bow']) fromBag(game, 'equip', item);
    expect([game.hero.ammo, carried(game).iron_arrow]).toEqual(['iron_arrow', 5]);
  });

  test('arrows come back when the room is secured, and so does a choice that ran out', () => {
    const arrows = { steel_arrow: 1, iron_arrow: 5 };
    const game = scenario('horde-fight', { hero: archer(arrows), cards: {} }, TARGETS);
    game.until(() => shots(game).length === 2);
    game.slay(game.place.monsters.filter(({ state }) => state !== 'dead'));
    game.until(() => game.events('roomSecured').length > 0);
    expect(shots(game)).toEqual(['steel_arrow', 'iron_arrow']);
    expect([carried(game), game.hero.ammo]).toEqual([arrows, 'steel_arrow']);
  });

  test('a new Ranger has 300, ready to shoot', () => {
    const game = scenario('village');
    game.send({ type: 'rollHero', class: 'ranger', gender: 'f', race: 'elf' });
    game.send({ type: 'createHero', name: 'Bari' });
    expect([carried(game), game.hero.ammo]).toEqual([{ iron_arrow: 300 }, 'iron_arrow']);
  });
});
