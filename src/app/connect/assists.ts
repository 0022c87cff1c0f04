import type { Game } from '../game.ts';
import { ASSISTS, offeredAssists } from '../settings/assists.ts';
import type { Settings } from '../settings/settings.ts';

/** The choice is the player's, and so is kept in the settings. The world is told, since hearts and results need it. */
export function connectAssists(game: Game, settings: Settings): void {
  settings.follow(({ assists }) => {
    const chosen = offeredAssists(game.content, assists);
    game.clock.assistedSpeed = chosen.speedPercent / 100;
    if (ASSISTS.some((name) => chosen[name] !== game.world.home.assists[name]))
      game.send({ type: 'setAssists', ...chosen });
  });
}
