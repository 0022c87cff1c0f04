import { describe, expect, test } from 'vitest';
import { content } from '../../../../tools/testing/index.ts';
import { onBoth as all, atTable, changesFrom, deal, nextTurn, playCard } from '../../../../tools/testing/table.ts';

const withBlock = (game) => playCard(game, 'sidestep');
const withBurn = (game) => playCard(game, 'ember_flick');
const aFreeCard = withBlock;

/**
 * `now` is what playing it changes, with its numbers given once as printed and once as upgraded. `before` prepares the
 * table, and `later` is what `after` then changes.
 */
const PLAIN = {
  strike: { numbers: [[6], [9]], now: (n) => ({ energy: -1, 'a.hurt': n }) },
  defend: { numbers: [[5], [8]], now: (n) => ({ energy: -1, block: n }) },
  bash: {
    numbers: [
      [8, 2],
      [10, 3],
    ],
    now: (n, v) => ({ energy: -2, 'a.hurt': n, 'a.vulnerable': v }),
  },
  paper_charm: { numbers: [[4]], now: (n) => ({ 'a.hurt': n }), pile: 'exhaustPile' },
  WarLeap: {
    numbers: [
      [4, 3],
      [7, 6],
    ],
    now: (n, block) => ({ energy: -1, 'a.hurt': n, block }),
  },
  thorn_hedge: { numbers: [[4], [6]], now: (thorns) => ({ energy: -1, thorns }), pile: 'exhaustPile' },
  stone_wall: { numbers: [[15], [20]], now: (block) => ({ energy: -2, block }) },
  gate_slam: { numbers: [[{ energy: -1 }], [{}]], before: withBlock, now: (cost) => ({ ...cost, 'a.hurt': 4 }) },
  mountain_stance: {
    numbers: [[4], [6]],
    now: () => ({ energy: -1 }),
    pile: 'exhaustPile',
    after: endTurn,
    later: (block) => ({ block }),
  },
  dig_in: {
    numbers: [[5], [7]],
    now: (block) => ({ energy: -1, block }),
    after: nextTurn,
    later: () => ({}),
    left: (block) => block,
  },
  chestnut_burr: { numbers: [[2], [4]], now: (n) => ({ energy: -1, thorns: 2, ...all('hurt', n) }) },
  patience: { numbers: [[8], [11]], now: (block) => ({ energy: -1, block }) },
  ember_flick: { numbers: [[3], [4]], now: (n) => ({ 'a.burn': n }) },
  brand: {
    numbers: [
      [5, 3],
      [7, 4],
    ],
    now: (n, burn) => ({ energy: -1, 'a.hurt': n, 'a.burn': burn }),
  },
  wildfire: { numbers: [[5], [7]], now: (n) => ({ energy: -2, ...all('burn', n) }) },
  bellows: { numbers: [[3], [6]], before: withBurn, now: (n) => ({ energy: -1, 'a.burn': n }), pile: 'exhaustPile' },
  moon_bonfire: {
    numbers: [[2], [3]],
    now: () => ({ energy: -1 }),
    pile: 'exhaustPile',
    after: endTurn,
    later: (n) => all('burn', n),
  },
  flashover: { numbers: [[6], [9]], before: withBurn, now: (n) => ({ energy: -1, 'a.hurt': n }) },
  mugwort_smoke: {
    numbers: [
      [2, 1],
      [3, 2],
    ],
    now: (n, d) => ({ energy: -1, ...all('burn', n), ...all('daunted', d) }),
  },
  quick_cut: { numbers: [[4], [6]], now: (n) => ({ 'a.hurt': n }) },
  paper_flurry: { numbers: [[3], [4]], now: (hand) => ({ energy: -1, hand }) },
  sidestep: { numbers: [[4], [6]], now: (block) => ({ block }) },
  sword_dance: {
    numbers: [[1], [2]],
    now: () => ({ energy: -1 }),
    pile: 'exhaustPile',
    after: aFreeCard,
    later: (n) => ({ block: 4, ...all('hurt', n) }),
  },
  finale: { numbers: [[8], [10]], before: aFreeCard, now: (n) => ({ energy: -1, 'a.hurt': n }) },
  second_wind: { numbers: [[1], [2]], now: (energy) => ({ energy, hand: 2 }), pile: 'exhaustPile' },
  divination: { numbers: [[2], [3]], now: (hand) => ({ mana: -3, hand }) },
  Brandish: { numbers: [[13], [20]], now: (n) => ({ energy: -2, 'a.hurt': n }) },
  gather_breath: { numbers: [[3], [4]], now: (strength) => ({ energy: -1, strength }), pile: 'exhaustPile' },
  find_the_gap: {
    numbers: [[{ 'a.vulnerable': 2 }], [all('vulnerable', 3)]],
    now: (change) => change,
    pile: 'exhaustPile',
  },
  mountain_splitter: { numbers: [[28], [38]], now: (n) => ({ energy: -3, 'a.hurt': n }) },
  drawn_blade: { numbers: [[10], [14]], before: nextTurn, now: (n) => ({ energy: -1, 'a.hurt': n }) },
  blood_oath: { numbers: [[2], [3]], now: (energy) => ({ energy, spirit: -3 }) },
  spirit_lance: { numbers: [[14], [20]], now: (n) => ({ mana: -6, 'a.hurt': n }) },
  mending_rite: { numbers: [[7], [11]], now: (spirit) => ({ mana: -5, spirit }), pile: 'exhaustPile' },
};

/** The numbers are those of level 1, and each grows by 35% a level. */
const ACTIVES = {
  strike: { base: [6], now: (n) => ({ energy: -1, 'a.hurt': n }) },
  paper_talisman: { base: [3], now: (n) => ({ energy: -1, 'a.hurt': 2 * n }) },
  shaman_fan: { base: [4], now: (n) => ({ energy: -1, ...all('hurt', n) }) },
  prayer_beads: { base: [6, 2], now: (block, thorns) => ({ energy: -1, block, thorns }) },
  salt_circle: {
    base: [2],
    now: () => ({ energy: -1 }),
    pile: 'exhaustPile',
    after: endTurn,
    later: (n) => all('hurt', n),
  },
  red_beans: { base: [3], now: (n) => ({ 'a.hurt': n, 'a.daunted': 1 }) },
  foxfire: { base: [4], now: (n) => ({ energy: -1, 'a.burn': n }) },
  thunder_rod: { base: [9, 4], now: (a, b) => ({ energy: -2, 'a.hurt': a, 'b.hurt': b }) },
  storm_drum: { base: [5], now: (n) => ({ energy: -1, 'a.hurt': n, hand: 1 }) },
  spark_kite: { base: [11], now: () => ({ energy: -1 }), after: nextTurn, later: (n) => ({ 'a.hurt': n }) },
  totem_post: { base: [12], now: (block) => ({ energy: -2, block }) },
  sickle: { base: [5], now: (n) => ({ energy: -1, 'a.hurt': n, hand: 1 }), pile: 'hand' },
  sapsal_dog: {
    base: [3],
    now: () => ({ energy: -1 }),
    pile: 'exhaustPile',
    after: endTurn,
    later: (n) => ({ 'a.hurt': n }),
  },
};

const power = (after, later) => ({ pile: 'exhaustPile', after, later: () => later });
const AWAKENINGS = {
  talisman_storm: { now: () => ({ energy: -1, 'a.hurt': 14, hand: 2 }) },
  typhoon: { now: () => ({ energy: -1, ...all('hurt', 12), ...all('daunted', 1) }) },
  hundred_and_eight: { now: () => ({ energy: -1, block: 14, thorns: 5, ...all('hurt', 5) }) },
  holy_ground: { now: () => ({ energy: -1 }), ...power(endTurn, { block: 4, ...all('hurt', 6) }) },
  solstice_porridge: { now: () => ({ ...all('hurt', 5), ...all('daunted', 1), ...all('burn', 2) }) },
  nine_tails: { now: () => ({ energy: -1, 'a.burn': 9 }), ...power(aFreeCard, { block: 4, ...all('burn', 1) }) },
  thunder_general: { now: () => ({ energy: -2, ...all('hurt', 22), ...all('vulnerable', 2) }) },
  four_drums: { now: () => ({ 'a.hurt': 16, hand: 1 }) },
  sky_net: {
    now: () => ({ energy: -1, ...all('vulnerable', 2) }),
    after: nextTurn,
    later: () => ({ ...all('hurt', 24), ...all('vulnerable', -1) }),
  },
  village_guardians: { now: () => ({ energy: -2, block: 28 }), ...power(nextTurn, { block: 7 - 28 }) },
  crescent_moon: { now: () => ({ energy: -1, 'a.hurt': 12, strength: 1, hand: 1 }), pile: 'hand' },
  haetae: { now: () => ({ energy: -1 }), ...power(endTurn, { 'a.hurt': 8, 'a.burn': 3, 'a.daunted': 1 }) },
};

function endTurn(game) {
  game.send({ type: 'endTurn' });
}

function expectToPlay(card, { before, now, pile = 'discardPile', after, later, left }, numbers) {
  const game = atTable();
  before?.(game);
  const uid = game.duel.nextUid;
  const played = changesFrom(game, () => expect(playCard(game, card)).toBeNull());
  expect(played).toEqual(now(...numbers));
  expect(game.duel[pile].map((each) => each.uid)).toContain(uid);
  if (!after) return;
  const { energy: _, hand: __, ...changes } = changesFrom(game, () => after(game));
  expect(changes).toEqual(later(...numbers));
  if (left) expect(game.duel.hero.block).toBe(left(...numbers));
}

test('these tables have every card', () => {
  expect(Object.keys(PLAIN)).toEqual(content.cards.ids());
  expect(Object.keys(ACTIVES)).toEqual(['strike', ...content.actives.ids()]);
  expect(Object.keys(AWAKENINGS)).toEqual(content.awakenings.ids());
});

describe.each(Object.entries(PLAIN))('%s', (id, row) => {
  test('as printed', () => expectToPlay({ id, level: 1 }, row, row.numbers[0]));
  if (content.cards.get(id).upgrade || content.cards.get(id).reward) {
    test('upgraded', () => expectToPlay({ id, level: 1, upgraded: true }, row, row.numbers[1]));
  }
});

describe.each(Object.entries(ACTIVES))('the duel face of %s', (id, row) => {
  test.each([1, 2, 3, 4, 5])('at level %i', (level) => {
    const numbers = row.base.map((base) => Math.round(base * (1 + 0.35 * (level - 1))));
    expectToPlay({ id, level }, row, numbers);
  });
});

test.each(Object.entries(AWAKENINGS))('the duel face of %s', (id, row) => expectToPlay({ id, level: 1 }, row, []));

describe('keywords', () => {
  test.each(['patience', 'bellows', 'find_the_gap', 'mountain_splitter', 'drawn_blade'])('%s is retained', (id) => {
    const game = atTable();
    const uid = deal(game, id);
    nextTurn(game);
    expect(game.duel.hand.map((card) => card.uid)).toContain(uid);
    expect(game.duel.hand).toHaveLength(6);
  });

  test.each([
    ['sickle', 2],
    ['crescent_moon', 3],
  ])('%s can be played %i times a turn, each turn', (id, times) => {
    const game = atTable({ deck: ['defend'] });
    const uid = deal(game, id);
    for (let turn = 0; turn < 2; turn++) {
      game.duel.energy = 9;
      const answers = Array.from({ length: times + 1 }, () => game.send({ type: 'playCard', uid }));
      expect(answers).toEqual([...Array(times).fill(null), 'noSuchChoice']);
      nextTurn(game);
    }
  });

  test('what is exhausted is not drawn again, and is back for the next duel', () => {
    const game = atTable({ deck: ['thorn_hedge', 'defend'] });
    game.send({ type: 'playCard', uid: game.duel.hand.find(({ id }) => id === 'thorn_hedge').uid });
    nextTurn(game);
    expect(game.duel.hand.map(({ id }) => id)).toEqual(['defend']);
    expect(game.run.build.deck).toHaveLength(2);
  });

  test('a card is refused without its mana, and nothing is spent', () => {
    const game = atTable();
    game.hero.mana = 5;
    const uid = deal(game, 'spirit_lance');
    expect(changesFrom(game, () => expect(game.send({ type: 'playCard', uid })).toBe('notEnoughMana'))).toEqual({});
  });

  test('a price in Spirit never takes the last', () => {
    const game = atTable({ spirit: 2 });
    playCard(game, 'blood_oath');
    expect([game.hero.spirit, game.screen]).toEqual([1, 'duel']);
  });

  test('a full hand draws no more, and what is made goes to the discards', () => {
    const game = atTable();
    for (const id of ['paper_flurry', 'paper_flurry', 'divination']) playCard(game, id);
    expect([game.duel.hand.length, game.duel.drawPile.length]).toEqual([10, 5]);
    expect(game.duel.discardPile.map(({ id }) => id)).toContain('paper_charm');
  });

  test('what waits for next turn finds another enemy if its own has gone, and does not outlast the duel', () => {
    const game = atTable();
    playCard(game, 'spark_kite');
    game.duel.enemies[0].hp = 1;
    playCard(game, 'strike');
    expect(changesFrom(game, () => nextTurn(game))['b.hurt']).toBe(11);
    playCard(game, 'spark_kite');
    game.banish();
    expect(game.run.pending).toEqual([]);
  });
});
