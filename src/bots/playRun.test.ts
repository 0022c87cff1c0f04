import { expect, test } from 'vitest';
import { content, seeds, tuned } from '../../tools/testing/index.ts';
import { playRun } from './index.ts';

test.each(seeds(3))('on %s skilled completes the horde rooms, opens every box and gets out', (seed) => {
  const events = [];
  const { outcome } = playRun(content, { seed, bot: 'skilled', onEvent: (event) => events.push(event) });
  const all = (wanted) => events.filter(({ type }) => type === wanted);
  expect(outcome).toBe('extracted');
  expect(all('exitOpened')).toMatchObject([{ reason: 'complete' }]);
  expect(all('monsterMoved').length / all('monsterSpawned').length).toBeLessThan(0.01);
  expect(all('commandRefused')).toEqual([]);
  expect(all('boxOpened')).toHaveLength(all('roomSecured').reduce((sum, { boxes }) => sum + boxes, 0));
});

test('a seed gives the same run twice, and another seed another', () => {
  const [first, again, other] = ['one', 'one', 'two'].map((seed) => playRun(content, { seed, bot: 'careless' }));
  expect(again).toEqual(first);
  expect(other.hash).not.toBe(first.hash);
});

test('a run in which nothing can be killed or kill is stalled after three minutes', () => {
  const endless = tuned({
    'monsters.json': Object.fromEntries(content.monsters.ids().map((id) => [id, { health: 1e6, attackBonus: -999 }])),
  });
  const events = [];
  const result = playRun(endless, { seed: 'one', bot: 'careless', onEvent: (event) => events.push(event) });
  expect(result).toMatchObject({ outcome: 'stalled', kills: 0, banked: 0 });
  expect(result.ms).toBe(events.findLast(({ type }) => type === 'roomEntered').t + 180_000);
});

test('a Night that does not exist is refused', () => {
  expect(() => playRun(content, { seed: 'one', bot: 'skilled', night: 9 })).toThrow('There is no Night 9');
});
