import { expect, test } from 'vitest';
import veteran from '../../data/heroes/veteran.json' with { type: 'json' };
import { content, tuned } from '../../tools/testing/index.ts';
import { watchRun as watch } from '../../tools/testing/watchRun.ts';
import { heroSpecSchema } from '../content/index.ts';
import { playRun } from './index.ts';

test('the veteran clears a run, meets every pattern of every boss, and opens every box and chest', () => {
  const { outcome, act, all } = watch({ seed: 'old hands', hero: heroSpecSchema.partial().parse(veteran) });
  expect([outcome, act]).toEqual(['cleared', 3]);
  const patterns = content.acts
    .all()
    .flatMap(({ bosses: [boss] }) => [
      ...content.monsters.get(boss).attacks,
      ...content.bosses.get(boss).phases.flatMap(({ attacks }) => attacks),
    ]);
  expect(all('monsterStruck').map(({ attack }) => attack)).toEqual(expect.arrayContaining(patterns));
  const boxes = all('roomSecured').reduce((sum, room) => sum + room.boxes, 0);
  const chests = content.acts.all().reduce((sum, { rooms }) => sum + rooms.treasure + rooms.elite + 1, 0);
  expect(all('boxOpened')).toHaveLength(boxes + chests);
  expect(all('heroWarped')).not.toEqual([]);
});

test.each([
  ['room encounters', { roomEncounters: { enabled: false }, roomWarp: { enabled: false } }],
  ['warp', { roomWarp: { enabled: false } }],
])('with %s off, skilled still beats the boss and gets out', (_, features) => {
  const { outcome, all } = watch({ seed: 'off', acts: 1 }, tuned({ 'features.json': features }));
  expect([outcome, all('bossBeaten').length, all('commandRefused')]).toEqual(['extracted', 1, []]);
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

test('a result says what the time went on, and how many turns were played', () => {
  const { ms, timeMs, turns, revives, deck, all } = watch({ seed: 'times', bot: 'novice', acts: 1 });
  expect(Object.values(timeMs).reduce((sum, each) => sum + each)).toBe(ms);
  expect(Math.min(...Object.values(timeMs))).toBeGreaterThan(0);
  expect([turns, revives]).toEqual([all('turnStarted').length, all('heroRevived').length]);
  expect(deck).toContain(content.readyMadeHero.startingActive);
});

test('a Night that does not exist is refused', () => {
  expect(() => playRun(content, { seed: 'one', bot: 'skilled', night: 9 })).toThrow('There is no Night 9');
});
