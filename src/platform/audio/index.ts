import type { Howl } from 'howler';
import type { Content } from '../../content/index.ts';
import type { GameEvent, World } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { isAudible, openOnGesture } from './context.ts';
import { type Cue, cueFor } from './cues.ts';
import { loadManifest, loadSprite } from './load.ts';
import { createMixer, type Mixer } from './mixer.ts';
import { type Mood, type Music, moodOf, startMusic } from './music.ts';
import type { UiSound } from './sounds.ts';

/** Each from 0 to 1. */
interface Volumes {
  effects: number;
  music: number;
}

export interface GameAudio {
  /** Plays these events' sounds, and lets the music follow the world. */
  hear(events: readonly GameEvent[], world: World): void;
  playUi(sound: UiSound): void;
  setVolumes(volumes: Volumes): void;
  /** Lowers the music. Menus still make their sounds. */
  setPaused(paused: boolean): void;
}

const PAUSED_MUSIC_SHARE = 0.35;

function checkVolume(name: keyof Volumes, volume: number): number {
  if (volume >= 0 && volume <= 1) return volume;
  throw new RangeError(`The ${name} volume must be from 0 to 1, not ${volume}`);
}

/** Loads nothing and stays silent until the player's first gesture. */
export function createAudio(content: Content): GameAudio {
  let effects: { howl: Howl; mix: Mixer } | undefined;
  let music: Music | undefined;
  let volumes: Volumes = { effects: 1, music: 1 };
  let mood: Mood = 'calm';
  let paused = false;

  function updateMusic(): void {
    music?.(mood, volumes.music * (paused ? PAUSED_MUSIC_SHARE : 1));
  }

  function play(cue: Cue | null, listener?: Point): void {
    // Sounds started on a suspended context would all burst out together when it resumes.
    if (!cue || !effects || volumes.effects === 0 || !isAudible()) return;
    const voice = effects.mix(cue, performance.now(), listener);
    if (!voice) return;
    const id = effects.howl.play(voice.sound);
    effects.howl.stereo(voice.pan, id);
    effects.howl.rate(voice.rate, id);
    effects.howl.volume(voice.gain * volumes.effects, id);
  }

  async function load(): Promise<void> {
    const manifest = await loadManifest();
    effects = { howl: await loadSprite(manifest.effects, { loop: false }), mix: createMixer(manifest.effects.spans) };
    music = startMusic(await loadSprite(manifest.music, { loop: true }));
    updateMusic();
  }

  openOnGesture(() => load().catch((cause) => console.warn('The sound could not be loaded.', cause)));

  return {
    hear(events, world) {
      for (const event of events) play(cueFor(event, world, content), world.place?.camera);
      mood = moodOf(world);
      updateMusic();
    },
    playUi: (sound) => play({ sound }),
    setVolumes(next) {
      volumes = { effects: checkVolume('effects', next.effects), music: checkVolume('music', next.music) };
      updateMusic();
    },
    setPaused(next) {
      paused = next;
      updateMusic();
    },
  };
}
