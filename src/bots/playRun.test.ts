import { expect, test } from 'vitest';
import { content, seeds, tuned } from '../../tools/testing/index.ts';
import { playRun } from './index.ts';

test('skilled completes the horde rooms and gets out on 15 of 20 seeds, stalls on none, and few monsters stick', () => {
  const events = [];
  const runs = seeds(20).map((seed) => {
    const first = events.length;
    const { outcome } = playRun(content, { seed, bot: 'skilled', onEvent: (event) => events.push(event) });
    return { outcome, exit: events.slice(first).find(({ type }) => type === 'exitOpened')?.reason };
  });
  const count = (wanted) => events.filter(({ type }) => type === wanted).length;
  expect(runs.filter(({ outcome }) => outcome === 'stalled')).toEqual([]);
  expect(runs.filter(({ outcome, exit }) => outcome === 'extracted' && exit === 'complete').length).toBeGreaterThan(14);
  expect(count('monsterMoved') / count('monsterSpawned')).toBeLessThan(0.01);
  expect(count('commandRefused')).toBe(0);
  const boxes = events.reduce((sum, event) => sum + (event.type === 'roomSecured' ? event.boxes : 0), 0);
  expect(count('boxOpened')).toBe(boxes);
});

test('careless loses most of its runs', () => {
  const outcomes = seeds(8).map((seed) => playRun(content, { seed, bot: 'careless' }).outcome);
  expect(outcomes.filter((outcome) => outcome === 'died').length).toBeGreaterThan(5);
});

test('a seed gives the same run twice, and another seed another', () => {
  const [first, again, other] = ['one', 'one', 'two'].map((seed) => playRun(content, { seed, bot: 'novice' }));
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
