import { expect } from 'vitest';
import type { TestGame } from './testGame.ts';

/** Plays on in the game and in a copy restored from its snapshot, and expects no difference. */
export function expectSameFuture(game: TestGame, play: (game: TestGame) => void): void {
  const copy = game.restored();
  const heard = game.log.length;
  play(game);
  play(copy);
  expect(copy.log).toEqual(game.log.slice(heard));
  expect(copy.hash).toBe(game.hash);
}
