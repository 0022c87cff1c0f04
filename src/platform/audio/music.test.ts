import { expect, test, vi } from 'vitest';
import { moodOf, startMusic } from './music.ts';

test.each([
  ['the title', { run: null, place: null }, 'calm'],
  ['an open room', { run: {}, place: { encounter: null } }, 'calm'],
  ['a sealed room', { run: {}, place: { encounter: { room: 1 } } }, 'fight'],
  ['a duel', { run: { duel: { phase: 'hero' } }, place: {} }, 'fight'],
  ['a won duel', { run: { duel: { phase: 'won' } }, place: {} }, 'calm'],
  ['death in a sealed room', { run: { ending: {} }, place: { encounter: { room: 1 } } }, 'ending'],
])('the mood of %s', (_, world, mood) => {
  expect(moodOf(world)).toBe(mood);
});

test('the drums run from the start, and are faded in once when a fight begins', () => {
  const howl = { play: vi.fn((name) => name), volume: () => 0, fade: vi.fn() };
  const music = startMusic(howl);
  for (const mood of ['calm', 'calm', 'fight', 'fight']) music(mood, 0.5);
  expect(howl.play.mock.calls).toEqual([['melody'], ['drums']]);
  expect(howl.fade.mock.calls.map(([, to, , layer]) => [layer, to])).toEqual([
    ['melody', 0.5],
    ['drums', 0.5],
  ]);
});
