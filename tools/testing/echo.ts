import type { z } from 'zod';
import type { scenarioSchema } from '../../src/content/index.ts';
import { STILL } from './actives.ts';
import { content, type Tuning } from './content.ts';
import { scenario } from './index.ts';
import { monsterAt } from './props.ts';
import type { TestGame } from './testGame.ts';

export const { beatMs: BEAT_MS } = content.rules.echo;
export const ROUND_MS = content.rules.echo.beats * BEAT_MS;

/** The hall's hero, in column 14, with that echo and a goblin in each column. Its first beat comes in the first tick. */
export function echoing(
  echo: string[],
  columns: readonly number[] = [16],
  overrides: Partial<z.input<typeof scenarioSchema>> = {},
  tuning: Tuning = STILL,
): TestGame {
  const monsters = columns.map((at) => monsterAt('goblin', at, 1_000_000));
  return scenario('hall', { echo, monsters, ...overrides }, tuning);
}

/** Plays so many rounds of the usual length, and returns the echo's damage in each. */
export function echoDamageByRound(game: TestGame, rounds: number): number[] {
  return Array.from({ length: rounds }, () => {
    const heard = game.log.length;
    game.wait(ROUND_MS);
    return game.log
      .slice(heard)
      .reduce((sum, event) => sum + (event.type === 'monsterHurt' && event.echo ? event.damage : 0), 0);
  });
}
