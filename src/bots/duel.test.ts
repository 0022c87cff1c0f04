import { expect, test } from 'vitest';
import { content } from '../../tools/testing/index.ts';
import { faceOf } from '../systems/queries.ts';
import { planTurn } from './duel.ts';

function table(energy, hand, enemies) {
  return {
    energy,
    hero: { block: 0, statuses: {} },
    hand: hand.map((id, uid) => ({ uid, ...faceOf({ content }, { id, level: 1 }) })),
    enemies: enemies.map(([hp, value], id) => ({ id, hp, block: 0, statuses: {}, intent: { kind: 'Attack', value } })),
  };
}

test('it finishes off an attacker rather than block it', () => {
  const duel = table(
    1,
    ['defend', 'strike'],
    [
      [20, 2],
      [6, 8],
    ],
  );
  expect(planTurn(content, duel, 40)).toEqual({ type: 'playCard', uid: 1, target: 1 });
});

test('it makes an enemy Vulnerable before it strikes', () => {
  expect(planTurn(content, table(3, ['strike', 'bash'], [[40, 1]]), 40)).toMatchObject({ uid: 1 });
});

test('it blocks a blow that would kill it', () => {
  expect(planTurn(content, table(1, ['strike', 'defend'], [[40, 2]]), 40)).toMatchObject({ uid: 0 });
  expect(planTurn(content, table(1, ['strike', 'defend'], [[40, 2]]), 2)).toMatchObject({ uid: 1 });
});

test('it ends the turn with nothing that it can pay for', () => {
  expect(planTurn(content, table(1, ['bash'], [[40, 5]]), 40)).toEqual({ type: 'endTurn' });
});
