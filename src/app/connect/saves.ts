import { onAttentionLost } from '../../platform/input/index.ts';
import { askToPersist, onSlotClaimed } from '../../platform/storage/index.ts';
import { autosave } from '../saves/autosave.ts';
import type { Opened } from '../saves/open.ts';

/** After the scenes, so that a world that fails to be drawn is not saved. */
export function connectSaves({ game, file }: Opened): void {
  if (!file) return;
  autosave(game, file);
  onSlotClaimed(file.slotName, () => file.hasLostSlot());
  // A page that was asleep has heard nothing.
  document.addEventListener('visibilitychange', () => file.hasLostSlot());
  onAttentionLost(() => file.storeLog(game.world.tick));
  // Some browsers ask the player, so it waits until there is something to lose.
  const stop = game.frames.listen(() => {
    const { guest, heroes } = game.world.home;
    if (guest || heroes.length === 0) return;
    askToPersist();
    stop();
  });
}
