import type { Content } from '../content/index.ts';
import { type Assists, NO_ASSISTS } from '../entities/index.ts';
import type { Game } from './game.ts';
import type { Settings } from './settings.ts';

export const ASSISTS = ['speedPercent', 'extraHearts', 'invulnerablePercent'] as const;

/** What was stored, as far as the rules still offer it. */
export function offeredAssists({ rules }: Content, stored: Record<string, number>): Assists {
  const assists = { ...NO_ASSISTS };
  for (const name of ASSISTS)
    assists[name] = rules.assists[name].find((step) => step === stored[name]) ?? assists[name];
  return assists;
}

/** The choice is the player's, and so is kept in the settings. The world is told, since hearts and results need it. */
export function connectAssists(game: Game, settings: Settings): void {
  function match(): void {
    const chosen = offeredAssists(game.content, settings.values.assists);
    game.clock.assistedSpeed = chosen.speedPercent / 100;
    if (ASSISTS.some((name) => chosen[name] !== game.world.home.assists[name]))
      game.send({ type: 'setAssists', ...chosen });
  }
  match();
  settings.changes.listen(match);
}
