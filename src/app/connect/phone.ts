import { isHeldUpright, onRotation, setTurned } from '../../platform/screen.ts';
import { vibrateFor } from '../../platform/vibration.ts';
import { createWakeLock } from '../../platform/wakeLock.ts';
import type { Game } from '../game.ts';
import type { Playback } from '../replays/playback.ts';
import type { Settings } from '../settings/settings.ts';

/** An upright screen is drawn on sideways, if the player has asked for that. */
function connectRotation(settings: Settings): void {
  const follow = (): void => setTurned(settings.values.upright === 'turn' && isHeldUpright());
  settings.follow(follow);
  onRotation(follow);
}

/** What a phone adds: it shakes, stays lit through a long duel, and waits to be turned while it is held upright. */
export function connectPhone(game: Game, playback: Playback, settings: Settings): void {
  const keepAwake = createWakeLock();
  game.events.listen((events) => {
    if (settings.values.vibration) vibrateFor(events, game.content);
  });
  connectRotation(settings);
  let isUpright = isHeldUpright();
  // The controls have just moved from under the thumbs.
  onRotation(() => {
    isUpright = isHeldUpright();
    playback.pause();
  });
  game.frames.listen(() => {
    if (settings.values.upright === 'ask' && isUpright) playback.pause();
    const { paused, screen } = playback.shown;
    keepAwake(settings.values.keepAwake && !paused && screen !== 'title');
  });
}
