import { type BOT_NAMES, createPilot } from '../../src/bots/index.ts';
import type { Command } from '../../src/entities/index.ts';
import { step } from '../../src/systems/index.ts';
import type { TestGame } from './testGame.ts';

/** Lets a bot play for a time; it goes home after the first act. */
export function fly(
  game: TestGame,
  bot: (typeof BOT_NAMES)[number],
  ms: number,
  afterTick?: (commands: Command[]) => void,
): TestGame {
  const pilot = createPilot(game.sim.content, bot, 'pilot', 1);
  for (const end = game.now + ms; game.now < end && game.screen !== 'result'; ) {
    const commands = pilot(game.world);
    game.log.push(...step(game.sim, commands));
    afterTick?.(commands);
  }
  return game;
}
