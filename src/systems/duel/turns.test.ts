import { describe, expect, test } from 'vitest';
import { content, scenario, seconds } from '../../../tools/testing/index.ts';
import { incomingDamage, previewCard } from '../queries.ts';

const CARDS = [...content.cards.ids(), ...content.actives.ids()];

/** The hero's first turn against mushrooms of 16 HP and the tougher green, with 40 Spirit and no block. */
function duelWith(...colours) {
  const lineup = colours.map((colour) => `${colour}_mushroom`);
  const game = scenario(
    'duel',
    { lineup, spirit: 40, cards: {} },
    { 'enemies.json': { green_mushroom: { maxHp: 50 } } },
  );
  game.next('turnStarted');
  game.duel.hero.block = 0;
  return game;
}

function deal(game, id) {
  const uid = 100 + game.log.length;
  game.duel.hand.push({ uid, id, level: 1 });
  return uid;
}

const play = (game, id, target) => game.send({ type: 'playCard', uid: deal(game, id), target });
const hps = (game) => game.duel.enemies.map(({ hp }) => hp);

function passTurn(game) {
  game.send({ type: 'endTurn' });
  game.next('turnStarted');
}

describe('cards', () => {
  test.each([
    ['strike', 1, [10, 50], 0],
    ['defend', 1, [16, 50], 5],
    ['bash', 2, [8, 50], 0],
    ['WarLeap', 1, [12, 50], 3],
    ['Brandish', 2, [3, 50], 0],
    ['paper_talisman', 1, [10, 50], 0],
    ['shaman_fan', 1, [12, 46], 0],
    ['prayer_beads', 1, [16, 50], 6],
  ])('%s costs %i of 3 energy, and leaves HP of %j and %i block', (card, cost, left, block) => {
    const game = duelWith('orange', 'green');
    play(game, card);
    expect([3 - game.duel.energy, hps(game), game.duel.hero.block]).toEqual([cost, left, block]);
  });

  test('Vulnerable adds half again, for this turn and the next', () => {
    const game = duelWith('green');
    play(game, 'bash');
    const strikes = [1, 2, 3].map(() => {
      play(game, 'strike');
      const { damage, blocked } = game.events('duelHit').at(-1);
      passTurn(game);
      return damage + blocked;
    });
    expect(strikes).toEqual([9, 9, 6]);
  });

  test('Thorns answer each attack, blocked or not, and can win the duel', () => {
    const game = duelWith('orange');
    play(game, 'prayer_beads');
    passTurn(game);
    expect([hps(game), game.hero.spirit]).toEqual([[14], 40]);
    game.duel.enemies[0].hp = 2;
    game.send({ type: 'endTurn' });
    game.next('duelWon');
    expect(game.hero.spirit).toBe(35);
  });

  test.each(CARDS)('the preview of %s is its result, through block and Vulnerable', (card) => {
    const game = duelWith('green', 'orange');
    const { enemies } = game.duel;
    Object.assign(enemies[1], { hp: 7, block: 4, statuses: { vulnerable: 1 } });
    const [uid, target] = [deal(game, card), enemies[1].id];
    const [before, hash] = [structuredClone(enemies), game.hash];
    const preview = previewCard(game.sim, uid, target);
    expect(game.hash).toBe(hash);
    game.send({ type: 'playCard', uid, target });
    const changes = enemies.map(({ id, hp, block }, index) => {
      return { id, hpLost: before[index].hp - hp, blockLost: before[index].block - block, dies: hp === 0 };
    });
    expect(preview).toEqual({
      enemies: changes.filter(({ hpLost, blockLost }) => hpLost + blockLost > 0),
      blockGained: game.duel.hero.block,
    });
  });

  test('a card that cannot be paid for has no preview', () => {
    const game = duelWith('green');
    play(game, 'bash');
    expect(previewCard(game.sim, deal(game, 'bash'), game.duel.targetId)).toBeNull();
  });
});

describe('targets', () => {
  test('the first is the target until another is chosen', () => {
    const game = duelWith('orange', 'green');
    play(game, 'strike');
    game.send({ type: 'targetEnemy', id: game.duel.enemies[1].id });
    play(game, 'strike');
    passTurn(game);
    play(game, 'strike');
    expect(hps(game)).toEqual([10, 38]);
  });

  test('the dead stay on the map, cannot be chosen and do not act, and the target moves on', () => {
    const game = duelWith('orange', 'green');
    const [dead, living] = game.duel.enemies.map(({ id }) => id);
    play(game, 'Brandish');
    play(game, 'strike');
    expect(game.duel.targetId).toBe(living);
    expect(game.send({ type: 'targetEnemy', id: dead })).toBe('noSuchTarget');
    game.wait(seconds(31));
    passTurn(game);
    expect(game.events('enemyActed').map(({ id }) => id)).toEqual([living]);
    expect(game.place.monsters.map(({ state }) => state)).toEqual(['dead', 'idle']);
  });
});

describe("the enemies' turn", () => {
  test('each follows its own cycle, as foretold, and takes Spirit but no hearts', () => {
    const game = duelWith('orange', 'green');
    game.hero.spirit = 99;
    const lost = [1, 2, 3, 4, 5].map(() => {
      const [before, foretold] = [game.hero.spirit, incomingDamage(game.sim)];
      passTurn(game);
      expect(before - game.hero.spirit).toBe(foretold);
      return foretold;
    });
    expect(lost).toEqual([5 + 7, 5, 9, 8 + 7, 5]);
    expect(game.run.quarters).toBe(4);
  });

  test("the hero's block is spent before Spirit, and what is left lapses", () => {
    const game = duelWith('green');
    play(game, 'defend');
    passTurn(game);
    expect(game.hero.spirit).toBe(38);
    play(game, 'defend');
    passTurn(game);
    expect(game.duel.hero.block).toBe(0);
  });

  test("an enemy's block lasts through the hero's turn, and lapses at its own", () => {
    const game = duelWith('green');
    passTurn(game);
    passTurn(game);
    const idle = game.restored();
    play(game, 'strike');
    expect(game.duel.enemies[0]).toMatchObject({ hp: 47, block: 0 });
    passTurn(idle);
    expect(idle.duel.enemies[0].block).toBe(0);
  });

  test('hurrying comes to the same duel at once', () => {
    const [patient, quick] = [duelWith('orange', 'green'), duelWith('orange', 'green')];
    passTurn(patient);
    const { now } = quick;
    quick.send({ type: 'endTurn' });
    quick.send({ type: 'hurry' });
    expect([quick.duel, quick.hero, quick.now]).toEqual([patient.duel, patient.hero, now]);
  });

  test.each(['waiting', 'hurrying'])('while %s, the blow that takes the last Spirit is the last', (way) => {
    const game = duelWith('orange', 'green');
    game.hero.spirit = 5;
    game.send({ type: 'endTurn' });
    if (way === 'hurrying') game.send({ type: 'hurry' });
    expect(game.next('runEnded').outcome).toBe('died');
    expect(game.events('enemyActed')).toHaveLength(1);
    expect(game.run.ending.cause).toEqual({ kind: 'monster', monster: 'orange_mushroom' });
  });
});

describe('winning', () => {
  function won() {
    const game = duelWith('orange');
    play(game, 'Brandish');
    play(game, 'strike');
    game.next('duelWon');
    return game;
  }

  test('pays 25 gold and offers WarLeap and Brandish', () => {
    const game = won();
    expect(game.events('duelWon')).toMatchObject([{ kind: 'duel', gold: 25 }]);
    expect(game.run).toMatchObject({ gold: 25, credits: 0, kills: 1 });
    expect(game.run.reward.cards.toSorted()).toEqual(['Brandish', 'WarLeap']);
  });

  test.each([0, null])('after choosing %s the hero goes on, and the room is done', (index) => {
    const game = won();
    const taken = index === null ? [] : [game.run.reward.cards[index]];
    game.send({ type: 'chooseReward', index });
    game.hold('left', 300);
    expect([game.screen, game.run.build.techniques]).toEqual(['play', taken]);
    expect(game.place.roomStates[1].status).toBe('secured');
  });
});
