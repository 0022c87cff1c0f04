import type { Game } from '../game.ts';

/** Tells a content author, in the console, what the simulation had to leave out. */
export function logWarnings({ events, content }: Game): void {
  events.listen((batch) => {
    for (const event of batch) {
      if (event.type !== 'warning') continue;
      const { maxEnemies } = content.rules.duel;
      console.warn(
        `The line-up of room ${event.room} has ${event.count} monsters. Only the first ${maxEnemies} take part.`,
      );
    }
  });
}
