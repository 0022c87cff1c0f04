import { type BOT_NAMES, createPilot } from '../../bots/index.ts';
import type { Address } from '../address.ts';
import type { Game } from '../game.ts';

/** Hands the descents to the address's bot. Its speed holds only while it plays. */
export function connectPilot(game: Game, { bot, speed, seed }: Address<(typeof BOT_NAMES)[number]>): void {
  if (bot) game.pilot = createPilot(game.content, bot, game.world.run?.seed ?? seed ?? '');
  function pace(): void {
    game.clock.speed = bot && !game.isPiloted ? 1 : speed;
  }
  pace();
  game.frames.listen(pace);
}
