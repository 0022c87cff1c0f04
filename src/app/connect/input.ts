import { InputFunnel, onAttentionLost, suppressGestures } from '../../platform/input/index.ts';
import type { Game } from '../game.ts';

/** The player steers only while the hero is theirs, and the game pauses when they look away. */
export function connectInput(game: Game): InputFunnel {
  const input = new InputFunnel({
    // A pause leaves the world just as it was saved. Keys that were held then are let go as it ends.
    send: (command) => game.paused || game.send(command),
    canSteer: () => game.isAfoot && !game.isPiloted,
  });
  game.frames.listen(() => input.refresh());
  game.pauses.listen((paused) => {
    const isSteering = input.refresh();
    if (!paused && !isSteering && !game.isPiloted) input.restate();
  });
  suppressGestures();
  onAttentionLost(() => {
    game.setPaused(true);
    input.releaseAll();
  });
  return input;
}
