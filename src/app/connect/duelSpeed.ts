import type { Game } from '../game.ts';
import type { Settings } from '../settings/settings.ts';

export function connectDuelSpeed(game: Game, settings: Settings): void {
  game.duelSpeed = settings.values.duelSpeed;
  settings.changes.listen(({ duelSpeed }) => {
    game.duelSpeed = duelSpeed;
  });
}
