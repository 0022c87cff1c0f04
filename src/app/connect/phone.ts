import { isHeldUpright } from '../../platform/screen.ts';
import { vibrateFor } from '../../platform/vibration.ts';
import { createWakeLock } from '../../platform/wakeLock.ts';
import type { Game } from '../game.ts';
import type { Playback } from '../replays/playback.ts';
import type { Settings } from '../settings/settings.ts';

/** What a phone adds: it shakes, stays lit through a long duel, and waits while it is held upright. */
export function connectPhone(game: Game, playback: Playback, settings: Settings): void {
  const keepAwake = createWakeLock();
  game.events.listen((events) => {
    if (settings.values.vibration) vibrateFor(events, game.content);
  });
  game.frames.listen(() => {
    if (isHeldUpright()) playback.pause();
    const { paused, screen } = playback.shown;
    keepAwake(settings.values.keepAwake && !paused && screen !== 'title');
  });
}
