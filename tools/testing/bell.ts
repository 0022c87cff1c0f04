import type { z } from 'zod';
import type { scenarioSchema } from '../../src/content/index.ts';
import type { Tuning } from './content.ts';
import { scenario } from './index.ts';
import { DUMMIES, monsterAt, NO_OFFERS, SHEATHED } from './props.ts';
import type { TestGame } from './testGame.ts';

type Overrides = Partial<z.input<typeof scenarioSchema>>;

/** Nothing in real time attacks, and no offer interrupts. */
export const CALM: Tuning = { ...DUMMIES, ...SHEATHED, ...NO_OFFERS };

/** In the hall with these monsters, all within the bell's reach and at full health, and a Guard that gives no block. */
export function among(kinds: readonly string[], overrides: Overrides = {}, tuning: Tuning = {}): TestGame {
  const monsters = kinds.map((kind, index) => ({ ...monsterAt(kind, 16 + (index % 4)), health: undefined }));
  const noBlock = { 'rules/duel.json': { startingBlock: { max: 0 } } };
  return scenario('hall', { monsters, ...overrides }, { ...CALM, ...noBlock, ...tuning });
}

/** Rings, and waits for the hand. */
export function ringForHand(game: TestGame): TestGame {
  const refusal = game.ring();
  if (refusal) throw new Error(`The bell was refused: ${refusal}`);
  game.next('turnStarted');
  return game;
}

/** Ends the turn, if it is on, and waits until the pack has felt it. */
export function finishRing(game: TestGame): void {
  if (game.duel.phase === 'hero') game.send({ type: 'endTurn' });
  game.next('duelEnded');
}
