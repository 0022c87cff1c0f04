/** What the audio bake writes, and where. */
import type { SoundName } from './sounds.ts';

/** A Howler sprite entry. */
export type Span = [startMs: number, durationMs: number];

export interface Sprite<Name extends string> {
  file: string;
  spans: Record<Name, Span>;
}

/** The melody's length is a whole multiple of the drums', so the two loops stay in step. */
export const MUSIC_LAYERS = ['melody', 'drums'] as const;
export type MusicLayer = (typeof MUSIC_LAYERS)[number];

export interface AudioManifest {
  effects: Sprite<SoundName>;
  music: Sprite<MusicLayer>;
}

/** Relative, so that the site works from any sub-path. */
export const AUDIO_URL = 'assets/baked/audio/';
export const MANIFEST_FILE = 'manifest.json';
