import { expect, test } from 'vitest';
import { content, scenario, seconds } from '../../../../tools/testing/index.ts';
import { actProgress } from '../../queries/index.ts';

const { timeLimitMs } = content.acts.get('old_crypt');
const TWO_HORDES = ['practice-hall', 'practice-horde', 'practice-horde', 'practice-exit'];
const reasons = (game) => game.events('exitOpened').map(({ reason }) => reason);

function afterOneFight(overrides) {
  const game = scenario('horde-fight', { rooms: TWO_HORDES, ...overrides });
  game.wait(100);
  expect(reasons(game)).toEqual([]);
  game.slay();
  game.wait(100);
  return game;
}

test('the exit stays shut while a fight can still be had', () => {
  const game = afterOneFight({ fights: 10 });
  expect(reasons(game)).toEqual([]);
  expect(actProgress(game.sim)).toMatchObject({ secured: 1, hordes: 2 });
});

test('the exit opens when every horde room is secured', () => {
  expect(reasons(afterOneFight({ rooms: TWO_HORDES.toSpliced(1, 1) }))).toEqual(['complete']);
});

test.each([
  ['the twelfth fight', { fights: 11 }],
  ['a fight that leaves a budget of 11', { fights: 0, spawnBudget: 23 }],
])('after %s the exit opens and the other rooms go quiet', (_, overrides) => {
  const game = afterOneFight(overrides);
  expect(reasons(game)).toEqual(['complete']);
  expect(game.place.roomStates[2].status).toBe('quiet');
  expect(actProgress(game.sim)).toMatchObject({ secured: 1, hordes: 1 });
});

test('at the time limit the exit opens, once; no one dies, and the rooms can still be fought', () => {
  const game = scenario('horde-door', { clockMs: timeLimitMs - seconds(1) });
  expect(game.next('exitOpened')).toMatchObject({ reason: 'time', t: seconds(1) });
  game.press('right');
  game.next('roomSealed');
  game.slay();
  game.wait(100);
  expect([reasons(game), game.screen]).toEqual([['time'], 'play']);
});
