import { describe, expect, test } from 'vitest';
import { bagOf, carried, fromBag, inVillage, scores } from '../../../../tools/testing/heroes.ts';
import { enchantQuote, greeting, sellPrice } from '../../queries/index.ts';

const ROGUE = { type: 'rollHero', class: 'rogue', gender: 'f', race: 'elf' };
const withCharm = (cha, more = {}, bank = 0) => inVillage({ attributes: scores({ cha }), ...more }, bank);
function create(game, name) {
  game.send(ROGUE);
  return game.send({ type: 'createHero', name });
}

describe('Rica', () => {
  test.each([
    ['bow', 4000],
    ['iron_arrow', 3],
    ['steel_arrow', 10],
    ['phoenix_talisman', 5000],
  ])('sells a %s for %i, whatever the hero’s charm', (item, price) => {
    const game = withCharm(18, {}, 2 * price);
    expect(game.send({ type: 'buy', item, count: 3 })).toBe('notEnoughCredits');
    game.send({ type: 'buy', item, count: 2 });
    expect([game.world.home.bank, carried(game)]).toEqual([0, { [item]: 2 }]);
  });

  test.each([
    [3, 1456, 'cold'],
    [10, 1600, 'plain'],
    [18, 1792, 'warm'],
  ])('pays a hero with CHA %i %i for a bow, and greets them: %s', (cha, credits, manner) => {
    const game = withCharm(cha, { bag: bagOf({ bow: 1 }) });
    expect([sellPrice(game.sim, game.hero.bag[0]), greeting(game.sim)]).toEqual([credits, manner]);
    game.send({ type: 'sell', index: 0, count: 1 });
    expect([game.world.home.bank, carried(game)]).toEqual([credits, {}]);
  });

  test.each(['worn_sword', 'phoenix_talisman'])('will not take a %s', (item) => {
    expect(inVillage({ bag: [{ item }] }).send({ type: 'sell', index: 0, count: 1 })).toBe('cannotSell');
  });
});

describe('buying back', () => {
  const AXE = { item: 'great_axe', count: 1, enchant: 3 };
  const sellFirst = (game, count = 1) => expect(game.send({ type: 'sell', index: 0, count })).toBeNull();

  test('undoes a sale at the price that was paid, with the enchantment, after a reload and a change of charm', () => {
    const before = withCharm(18, { bag: [AXE] }, 7);
    sellFirst(before);
    const game = before.restored();
    game.hero.attributes.cha = 3;
    expect(game.send({ type: 'buyBack', index: 0, count: 1 })).toBeNull();
    expect([game.world.home.bank, game.hero.bag, game.hero.sold]).toEqual([7, [AXE], []]);
    expect(game.events('itemBought')).toMatchObject([{ ...AXE, credits: before.events('itemSold')[0].credits }]);
  });

  test('joins sales of one thing, and gives back part', () => {
    const game = withCharm(10, { bag: bagOf({ rice_ball: 5 }) });
    for (const count of [1, 3]) sellFirst(game, count);
    game.send({ type: 'buyBack', index: 0, count: 1 });
    expect(game.hero.sold).toEqual([{ item: 'rice_ball', enchant: 0, count: 3, price: 4 }]);
    expect([game.world.home.bank, carried(game)]).toEqual([12, { rice_ball: 2 }]);
  });

  test.each([
    [1, 1, 'noSuchChoice'],
    [-1, 1, 'noSuchChoice'],
    [0, 2, 'noSuchChoice'],
    [0, 0, 'noSuchChoice'],
    [0, 1, 'notEnoughCredits'],
  ])('refuses place %i × %i as %s, and changes nothing', (index, count, refusal) => {
    const game = withCharm(10, { bag: [AXE] });
    sellFirst(game);
    game.world.home.bank -= 1;
    const { hash } = game;
    expect([game.send({ type: 'buyBack', index, count }), game.hash]).toEqual([refusal, hash]);
  });

  test('lets the oldest plain thing go when there is no place left, and keeps what is enchanted', () => {
    const { items, village } = inVillage().sim.content;
    const plain = items.all().filter(({ sellable }) => sellable);
    const ids = plain.slice(0, village.buyBackPlaces).map(({ id }) => id);
    const game = withCharm(10, { bag: [AXE, ...ids.map((item) => ({ item }))] });
    while (game.hero.bag.length > 0) sellFirst(game);
    expect(game.hero.sold.map(({ item }) => item)).toEqual([...ids.slice(1).reverse(), AXE.item]);
  });

  test('never passes gear to another hero', () => {
    const game = withCharm(10, { bag: [AXE] });
    sellFirst(game);
    create(game, 'Mina');
    expect(game.hero.name).toBe('Mina');
    expect(game.send({ type: 'buyBack', index: 0, count: 1 })).toBe('noSuchChoice');
  });
});

describe('the smith', () => {
  const enchanted = (enchant) => ({
    equipment: {
      mainHand: { item: 'worn_sword', enchant },
      chest: { item: 'hemp_robe', enchant },
      offHand: { item: 'torch' },
    },
  });

  test.each([
    ['mainHand', 4, 10, 5000, 1],
    ['mainHand', 5, 18, 5280, 0.75],
    ['chest', 2, 3, 3270, 1],
    ['chest', 3, 10, 4000, 0.75],
    ['chest', 6, 10, 7000, 0.125],
  ])('raises %s from +%i for CHA %i at %i credits, with chance %f', (slot, from, cha, credits, chance) => {
    expect(enchantQuote(withCharm(cha, enchanted(from)).sim, slot)).toEqual({ step: from + 1, credits, chance });
  });

  test('succeeds as often as he says, and a failure costs only the credits', () => {
    const game = withCharm(10, enchanted(3), 4_000_000);
    const results = Array.from({ length: 1000 }, () => {
      game.hero.equipment.chest.enchant = 3;
      game.send({ type: 'enchant', slot: 'chest' });
      return game.hero.equipment.chest.enchant - 3;
    });
    expect(results).toEqual(game.events('enchantTried').map(({ success }) => Number(success)));
    expect(results.filter(Boolean).length / 1000).toBeCloseTo(0.75, 1);
    expect(game.send({ type: 'enchant', slot: 'chest' })).toBe('notEnoughCredits');
    expect(game.world.home.bank).toBe(0);
  });

  test.each(['offHand', 'head'])('refuses a torch or nothing: %s', (slot) => {
    expect(withCharm(10, enchanted(0), 9000).send({ type: 'enchant', slot })).toBe('cannotEnchant');
  });

  test('leaves an enchant that stays with the item in the bag', () => {
    const game = withCharm(10, { bag: bagOf({ dagger: 1 }) }, 1000);
    game.send({ type: 'enchant', slot: 'mainHand' });
    for (const item of ['dagger', 'worn_sword']) fromBag(game, 'equip', item);
    expect(game.hero.equipment.mainHand).toEqual({ item: 'worn_sword', enchant: 1 });
  });
});

describe('the roster', () => {
  test.each(['바리데기', 'عنترة', 'श्रीमती', '👩‍🚀', '<b>$t(x)</b>', '𠮷'.repeat(32)])('takes the name %s', (name) => {
    const game = inVillage();
    expect(create(game, ` ${name}\u3000`)).toBeNull();
    expect(game.hero).toMatchObject({ name, class: 'rogue', gender: 'f', race: 'elf', level: 1 });
  });

  test.each(['', '  ', '\u200b\u3164', 'a\nb', 'a'.repeat(33)])('refuses the name %j, and keeps the dice', (name) => {
    const game = inVillage();
    expect(create(game, name)).toBe('badName');
    expect(game.send({ type: 'createHero', name: 'Bari' })).toBeNull();
  });

  test.each([{ class: 'merchant' }, { class: 'guard' }, { race: 'ent' }, { gender: 'x' }])('refuses %j', (choice) => {
    expect(inVillage().send({ ...ROGUE, ...choice })).toBe('noSuchChoice');
  });

  test('keeps the dice when only the class changes, and not on a reroll', () => {
    const game = inVillage();
    const [first, kept, rerolled] = [{}, { class: 'monk', keepDice: true }, {}].map((change) => {
      game.send({ ...ROGUE, ...change });
      return game.world.home.draft.dice;
    });
    expect(kept).toEqual(first);
    expect(rerolled).not.toEqual(first);
  });

  test('shares one bank but no bag, and the bank outlasts every hero', () => {
    const game = inVillage({}, 500);
    const first = game.hero.id;
    create(game, 'Bari');
    const second = game.hero.id;
    game.send({ type: 'buy', item: 'torch', count: 1 });
    game.send({ type: 'selectHero', id: first });
    expect(carried(game)).toEqual({});
    game.send({ type: 'retireHero', id: first });
    expect(carried(game)).toEqual({ torch: 1 });
    game.send({ type: 'retireHero', id: second });
    expect([game.screen, game.world.home.bank]).toEqual(['title', 380]);
  });
});
