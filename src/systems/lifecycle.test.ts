import { expect, test } from 'vitest';
import { expectSameFuture, newGame, scenario, seconds } from '../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../tools/testing/shipped.ts';
import * as queries from './queries/index.ts';

function dodge(game) {
  for (const way of ['right', 'left', 'left', 'right']) {
    game.press(way);
    game.hold('jump', 300);
    game.wait(seconds(1));
  }
}

function playTurns(game) {
  for (let turn = 0; turn < 3; turn++) {
    game.wait(seconds(3));
    for (const { uid } of game.run.duel?.hand.slice(0, 2) ?? []) game.send({ type: 'playCard', uid });
    game.send({ type: 'endTurn' });
  }
}

test('a seed gives the same game twice, and another seed another', () => {
  const hashes = ['one', 'one', 'two'].map((seed) => {
    const game = newGame();
    game.send({ type: 'startRun', seed });
    dodge(game);
    return game.hash;
  });
  expect(hashes[1]).toBe(hashes[0]);
  expect(hashes[2]).not.toBe(hashes[0]);
});

test('a game restored in mid-jump, in a fight, goes on as if it had never stopped', () => {
  const game = scenario('horde-fight');
  game.next('windupStarted');
  game.press('jump');
  game.wait(100);
  expect(game.body.grounded).toBe(false);
  expectSameFuture(game, dodge);
});

test.each(['duelStarted', 'turnStarted', 'enemyActed'])('so does a duel restored just after %s', (moment) => {
  const game = scenario('duel');
  game.next(moment === 'duelStarted' ? moment : 'turnStarted');
  if (moment === 'enemyActed') {
    game.send({ type: 'endTurn' });
    game.next(moment);
  }
  expectSameFuture(game, playTurns);
});

test.each(shipped.scenarios.ids())('the scenario %s is plain data, and looking at it changes nothing', (name) => {
  const game = scenario(name, {}, SHIPPED);
  game.wait(seconds(2.5));
  const { hash } = game;
  const { heroStats, usableInReach, actProgress, halosOf, lastMonsters, deckOf, incomingDamage } = queries;
  for (const ask of [heroStats, usableInReach, actProgress, halosOf, lastMonsters, deckOf, incomingDamage])
    ask(game.sim);
  expect(game.hash).toBe(hash);
  expect(game.restored().hash).toBe(hash);
});
