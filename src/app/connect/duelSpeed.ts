import type { Game } from '../game.ts';
import type { Settings } from '../settings/settings.ts';

export function connectDuelSpeed(game: Game, settings: Settings): void {
  settings.follow(({ duelSpeed }) => {
    game.duelSpeed = duelSpeed;
  });
}
