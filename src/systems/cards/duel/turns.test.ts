import { describe, expect, test } from 'vitest';
import { content, scenario, seconds } from '../../../../tools/testing/index.ts';
import { deal, playCard as play } from '../../../../tools/testing/table.ts';
import { incomingDamage, preview } from '../../queries/index.ts';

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

const hps = (game) => game.duel.enemies.map(({ hp }) => hp);

function passTurn(game) {
  game.send({ type: 'endTurn' });
  game.next('turnStarted');
}

describe('cards', () => {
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

  test('a card that cannot be paid for has no preview', () => {
    const game = duelWith('green');
    play(game, 'bash');
    expect(preview(game.sim, { type: 'playCard', uid: deal(game, 'bash') })).toBeNull();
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

  test('pays 25 gold and offers three different techniques', () => {
    const game = won();
    expect(game.events('duelWon')).toMatchObject([{ kind: 'duel', gold: 25 }]);
    expect(game.run).toMatchObject({ gold: 25, credits: 0, kills: 1 });
    expect(new Set(game.run.reward.cards.filter((id) => content.cards.get(id).reward)).size).toBe(3);
  });

  test('comes only when the last enemy is dead, and each gives its XP', () => {
    const game = duelWith('orange', 'green');
    for (const enemy of game.duel.enemies) enemy.hp = 1;
    const phases = [1, 2].map(() => play(game, 'strike') ?? game.duel.phase);
    expect(phases).toEqual(['hero', 'won']);
    expect(game.events('xpGained').map(({ amount }) => amount)).toEqual([2, 5]);
  });

  test('can offer every technique, WarLeap and Brandish among them, and no starter card', () => {
    const game = scenario('duel', {}, { 'rules/duel.json': { rewardChoices: 99 } });
    game.win();
    const offered = (ids) => ids.filter((id) => game.run.reward.cards.includes(id));
    expect([offered(['WarLeap', 'Brandish']), offered(content.rules.duel.starterDeck)]).toEqual([
      ['WarLeap', 'Brandish'],
      [],
    ]);
  });

  test.each([0, null])('after choosing %s the hero goes on, and the room is done', (index) => {
    const game = won();
    const taken = index === null ? [] : [game.run.reward.cards[index]];
    game.send({ type: 'chooseReward', index });
    game.hold('left', 300);
    expect([game.screen, game.run.build.deck.slice(10).map(({ id }) => id)]).toEqual(['play', taken]);
    expect(game.place.roomStates[1].status).toBe('secured');
  });
});
