import { describe, expect, test } from 'vitest';
import { onBoth as all, atTable, changesFrom, deal, nextTurn, playCard } from '../../../../tools/testing/table.ts';

test.each([1, 2, 3, 4, 5])('at level %i, damage, block and some statuses have grown by 35% a level', (level) => {
  const grown = (base) => Math.round(base * (1 + 0.35 * (level - 1)));
  const game = atTable();
  game.duel.energy = 9;
  const [beads, beans, drum] = ['prayer_beads', 'red_beans', 'storm_drum'].map((id) =>
    changesFrom(game, () => playCard(game, { id, level })),
  );
  expect(beads).toEqual({ energy: -1, block: grown(6), thorns: grown(2) });
  expect(beans).toEqual({ 'a.hurt': grown(3), 'a.daunted': 1 });
  expect(drum).toEqual({ energy: -1, 'a.hurt': grown(5), hand: 1 });
});

test('a Power answers the cards after it, and not its own playing', () => {
  const game = atTable();
  expect(changesFrom(game, () => playCard(game, 'sword_dance'))).toEqual({ energy: -1 });
  expect(changesFrom(game, () => playCard(game, 'sidestep'))).toEqual({ block: 4, ...all('hurt', 1) });
});

test('block that comes as a turn starts outlasts the lapse of the old', () => {
  const game = atTable();
  playCard(game, 'dig_in');
  nextTurn(game);
  expect(game.duel.hero.block).toBe(5);
});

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
