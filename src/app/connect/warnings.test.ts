import { afterEach, expect, test, vi } from 'vitest';
import { content } from '../../../tools/testing/index.ts';
import { createSim } from '../../systems/index.ts';
import { Game } from '../game.ts';
import { logWarnings } from './warnings.ts';

afterEach(() => vi.restoreAllMocks());

test.each([
  [4, []],
  [5, ['The line-up of room 1 has 5 monsters. Only the first 4 take part.']],
])('a line-up of %i logs %j', (count, lines) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const game = new Game(createSim(content));
  logWarnings(game);
  game.startScenario({ ...content.scenarios.get('duel'), lineup: Array(count).fill('slime') });
  expect(warn.mock.calls.flat()).toEqual(lines);
});
