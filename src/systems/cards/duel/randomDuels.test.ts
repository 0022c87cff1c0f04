import { expect, test } from 'vitest';
import { seeds } from '../../../../tools/testing/index.ts';
import { playRandomDuel } from '../../../../tools/testing/randomDuel.ts';

test('120 random duels keep each card in one pile, always leave a legal action, match their previews, and end', () => {
  expect(new Set(seeds(120).map(playRandomDuel))).toEqual(new Set(['reward', 'dying']));
});
