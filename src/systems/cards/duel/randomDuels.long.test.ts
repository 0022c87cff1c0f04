import { expect, test } from 'vitest';
import { seeds } from '../../../../tools/testing/index.ts';
import { playRandomDuel, playRandomFight } from '../../../../tools/testing/randomDuel.ts';

test('3,000 random duels keep each card in one pile, always leave a legal action, match their previews, and end', () => {
  expect(new Set(seeds(3000).map(playRandomDuel))).toEqual(new Set(['reward', 'dying']));
});

test('random builds echo and ring the bell without hanging, and leave a world that can be saved', () => {
  const beats = Array.from({ length: 300 }, (_, index) => playRandomFight(`fight ${index}`));
  expect(beats.filter(Boolean).length).toBeGreaterThan(150);
});
