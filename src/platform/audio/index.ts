import type { Content } from '../../content/index.ts';
import { bellDuelOf, type GameEvent, type World } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import type { Clip } from './clip.ts';
import { isAudible, openOnGesture } from './context.ts';
import { type Cue, cuesFor } from './cues/index.ts';
import { Jukebox } from './jukebox.ts';
import { loadManifest, loadSprite, untilDone } from './load.ts';
import { createMixer, type Mixer } from './mixer.ts';
import { type Mood, moodOf, titleMood } from './mood.ts';
import { SOUNDS, type UiSound } from './sounds.ts';

export { isAudible } from './context.ts';
export { isSoundFailing } from './load.ts';
export { canIgnoreSilentMode, hasSilentMode, ignoreSilentMode } from './silentMode.ts';

/** Each from 0 to 1. */
interface Volumes {
  effects: number;
  music: number;
}

export interface GameAudio {
  /** Plays these events' sounds, and lets the music follow the world. */
  hear(events: readonly GameEvent[], world: World): void;
  playUi(sound: UiSound, semitones?: number): void;
  setVolumes(volumes: Volumes): void;
  /** Lowers the music. Menus still make their sounds. */
  setPaused(paused: boolean): void;
}

/** The one span of a pack's effect. */
export const WHOLE = 'whole';

/** The recordings that packs bring. Each answers undefined where they have none. */
export interface PackSounds {
  load(): Promise<void>;
  /** In place of one of the game's. */
  effect(sound: string): Clip | undefined;
  /** Of the card, monster, attack or status that an event is about. It takes the place of the event's first sound. */
  effectOf(event: GameEvent): Clip | undefined;
  piece(name: string): Promise<Clip> | undefined;
}

/** The music's share of its volume in a pause, under a fanfare, and during the bell's turn. */
const MUSIC_SHARES = { paused: 0.35, ducked: 0.3, hushed: 0.15 };
/** The music swells back while a fanfare's echoes die. */
const DUCKED_SHARE_OF_SOUND = 0.6;

function checkVolume(name: keyof Volumes, volume: number): number {
  if (volume >= 0 && volume <= 1) return volume;
  throw new RangeError(`The ${name} volume must be from 0 to 1, not ${volume}`);
}

/** Loads nothing and stays silent until the player's first gesture. */
export function createAudio(content: Content, packs?: PackSounds): GameAudio {
  let effects: { clip: Clip; mix: Mixer } | undefined;
  let jukebox: Jukebox | undefined;
  let volumes: Volumes = { effects: 1, music: 1 };
  let mood: Mood = titleMood(content);
  let paused = false;
  let hushed = false;
  let duck: ReturnType<typeof setTimeout> | undefined;

  function updateMusic(): void {
    const share = Math.min(
      paused ? MUSIC_SHARES.paused : 1,
      duck ? MUSIC_SHARES.ducked : 1,
      hushed ? MUSIC_SHARES.hushed : 1,
    );
    jukebox?.play(mood, volumes.music * share);
  }

  function duckFor(ms: number): void {
    clearTimeout(duck);
    duck = setTimeout(() => {
      duck = undefined;
      updateMusic();
    }, ms);
  }

  function play(cue: Cue, listener?: Point, own?: Clip): void {
    // Sounds started on a suspended context would all burst out together when it resumes.
    if (!effects || volumes.effects === 0 || !isAudible()) return;
    const voice = effects.mix(cue, performance.now(), listener);
    if (!voice) return;
    const recorded = own ?? packs?.effect(voice.sound);
    const manner = { pan: voice.pan, rate: own ? 1 : voice.rate, gain: voice.gain * volumes.effects };
    (recorded ?? effects.clip).play(recorded ? WHOLE : voice.sound, manner);
    if (SOUNDS[voice.sound].ducksMusic) duckFor(voice.ms * DUCKED_SHARE_OF_SOUND);
  }

  const load = untilDone(async () => {
    const { effects: sprite, music } = await loadManifest();
    jukebox ??= new Jukebox(async (piece) => {
      const recorded = packs?.piece(piece);
      if (recorded) return recorded;
      // A pack may name a piece that it lacks.
      const baked = music[piece] ?? (packs && Object.values(music)[0]);
      if (!baked) throw new Error(`There is no piece of music "${piece}"`);
      return loadSprite(baked);
    });
    updateMusic();
    effects = { clip: await loadSprite(sprite), mix: createMixer(sprite.spans) };
    await packs?.load();
  });

  openOnGesture(() => {
    load();
    updateMusic();
  });

  return {
    hear(events, world) {
      for (const event of events) {
        for (const [index, cue] of cuesFor(event, world, content).entries()) {
          play(cue, world.place?.camera, index === 0 ? packs?.effectOf(event) : undefined);
        }
      }
      mood = moodOf(world, content);
      hushed = bellDuelOf(world) !== null;
      updateMusic();
    },
    playUi: (sound, semitones = 0) => play({ sound, semitones }),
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
