import { createAudio, type GameAudio, ignoreSilentMode, type PackSounds } from '../../platform/audio/index.ts';
import type { Game } from '../game.ts';
import type { Playback } from '../replays/playback.ts';
import type { Settings } from '../settings/settings.ts';

function listenTo(audio: GameAudio, game: Game): (() => void)[] {
  audio.setPaused(game.paused);
  audio.hear([], game.world);
  return [
    game.events.listen((events) => audio.hear(events, game.world)),
    game.pauses.listen((paused) => audio.setPaused(paused)),
  ];
}

/** What is heard is the game that is shown. */
export function connectSound(playback: Playback, settings: Settings, packs?: PackSounds): GameAudio {
  const audio = createAudio(playback.shown.content, packs);
  settings.follow((values) => {
    audio.setVolumes(values.volumes);
    ignoreSilentMode(values.ignoreSilentMode);
  });
  let stops = listenTo(audio, playback.shown);
  playback.changes.listen((game) => {
    for (const stop of stops) stop();
    stops = listenTo(audio, game);
  });
  return audio;
}
