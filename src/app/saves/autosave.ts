import type { Command } from '../../entities/index.ts';
import type { Game } from '../game.ts';
import type { SaveFile } from './saveFile.ts';

/** Real time, so that a bot at speed writes no more often than a player. */
export const AUTOSAVE_MS = 3000;

const STEERING: readonly Command['type'][] = ['move', 'jump', 'drop'];

/** Changes with each room, and as an offer, a duel, a death or a result begins or ends. */
function momentOf({ screen, world }: Game): string {
  return `${screen} ${world.run?.kind} ${world.place?.roomId}`;
}

/** Logs every command, and saves at the end of each frame in which something worth keeping happened. */
export function autosave(game: Game, file: SaveFile): void {
  let moment = momentOf(game);
  let unsavedMs = 0;
  let isDue = false;

  function saveIfDue(): void {
    if (!isDue || !file.isReady) return;
    isDue = false;
    unsavedMs = 0;
    void file.save(game.world);
  }

  game.performed.listen((command) => {
    file.note(game.world.tick, command);
    isDue ||= !STEERING.includes(command.type);
  });
  game.frames.listen(() => {
    if (!game.paused) unsavedMs += game.clock.frameMs;
    const before = moment;
    moment = momentOf(game);
    isDue ||= unsavedMs >= AUTOSAVE_MS || moment !== before;
    saveIfDue();
  });
  // A hidden tab has no next frame to wait for.
  game.pauses.listen((paused) => {
    isDue ||= paused;
    saveIfDue();
  });
  file.overtaken.listen(() => game.freeze());
  if (file.hasLostSlot()) game.freeze();
}
