import type { Game } from '../game.ts';
import type { Notices } from '../saves/notices.ts';

/** Starts the daily run that the address names, in the player's own game. A reload must not start another try. */
export function startAskedDaily(game: Game, date: string, notices: Notices): void {
  const url = new URL(location.href);
  url.searchParams.delete('daily');
  history.replaceState(null, '', url);
  if (game.world.run && game.screen !== 'result') notices.give('runIsOn');
  else {
    game.send({ type: 'startDaily', date });
    game.setPaused(false);
  }
}
