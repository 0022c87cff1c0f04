import { keepUpToDate } from '../../platform/offline/index.ts';
import type { Game } from '../game.ts';
import type { Notices } from '../saves/notices.ts';

/** A new version reloads the page. So it waits for a run and its result, an open menu, and progress that is unsaved. */
export function connectUpdates(game: Game, notices: Notices, hasOpenMenu: () => boolean): void {
  const isBusy = (): boolean =>
    game.world.run !== null || notices.wasGiven('notSaving') || (document.hasFocus() && hasOpenMenu());
  game.frames.listen(keepUpToDate(isBusy));
}
