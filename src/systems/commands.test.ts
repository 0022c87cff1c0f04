import { expect, test } from 'vitest';
import { newGame, scenario } from '../../tools/testing/index.ts';

function on(screen, name, overrides) {
  const game = scenario(name, overrides);
  game.wait(10);
  game.until(() => game.screen === screen);
  return game;
}

function herosTurn() {
  const game = on('duel', 'duel');
  game.send({ type: 'hurry' });
  return game;
}

const SITUATIONS = {
  title: () => newGame(),
  play: () => on('play', 'hall'),
  'a shut exit': () => on('play', 'exit', { rooms: ['practice-exit', 'practice-horde'] }),
  offer: () => on('offer', 'offer', { embers: 100 }),
  'the opening of a duel': () => on('duel', 'duel'),
  duel: herosTurn,
  'a duel with no energy': () => {
    const game = herosTurn();
    game.duel.energy = 0;
    return game;
  },
  reward: () => {
    const game = herosTurn();
    game.duel.phase = 'won';
    game.send({ type: 'hurry' });
    return game;
  },
  dying: () => on('dying', 'last-quarter'),
};

const firstCard = (fields) => (game) => ({ type: 'playCard', uid: game.duel.hand[0].uid, ...fields });

test.each([
  ['title', 'notNow', { type: 'move', direction: 1 }],
  ['title', 'notNow', { type: 'giveUp' }],
  ['title', 'noSuchChoice', { type: 'startRun', seed: 'a', night: 0 }],
  ['title', 'noSuchChoice', { type: 'startRun', seed: 'a', night: 99 }],
  ['play', 'notNow', { type: 'startRun', seed: 'a' }],
  ['play', 'noSuchChoice', { type: 'move', direction: Number.NaN }],
  ['play', 'nothingInReach', { type: 'interact' }],
  ['play', 'notNow', { type: 'chooseOffer', index: 0 }],
  ['play', 'notNow', { type: 'endTurn' }],
  ['play', 'notNow', { type: 'dismissResult' }],
  ['a shut exit', 'exitShut', { type: 'interact' }],
  ['offer', 'noSuchChoice', { type: 'chooseOffer', index: 3 }],
  ['offer', 'noSuchChoice', { type: 'chooseOffer', index: -1 }],
  ['offer', 'notNow', { type: 'interact' }],
  ['the opening of a duel', 'notNow', { type: 'endTurn' }],
  ['the opening of a duel', 'notNow', { type: 'playCard', uid: 0 }],
  ['duel', 'noSuchChoice', { type: 'playCard', uid: 99 }],
  ['duel', 'noSuchChoice', (game) => ({ type: 'playCard', uid: game.duel.drawPile[0].uid })],
  ['duel', 'noSuchTarget', firstCard({ target: 999 })],
  ['duel', 'noSuchTarget', { type: 'targetEnemy', id: 999 }],
  ['a duel with no energy', 'notEnoughEnergy', (game) => firstCard({ target: game.duel.enemies[1].id })(game)],
  ['reward', 'noSuchChoice', { type: 'chooseReward', index: 9 }],
  ['dying', 'notNow', { type: 'giveUp' }],
  ['dying', 'notNow', { type: 'startRun', seed: 'a' }],
])('in %s a command refused as %s changes nothing (%#)', (situation, reason, command) => {
  const game = SITUATIONS[situation]();
  const { hash } = game;
  expect(game.send(typeof command === 'function' ? command(game) : command)).toBe(reason);
  expect(game.hash).toBe(hash);
});

test('a key let go in a menu is not still held after it, and a jump pressed there is forgotten', () => {
  const game = scenario('offer');
  game.press('right');
  game.next('offerOpened');
  game.release('right');
  game.hold('jump', 10);
  game.send({ type: 'chooseOffer', index: 0 });
  game.wait(200);
  expect([game.body.vx, game.events('heroJumped')]).toEqual([0, []]);
});
