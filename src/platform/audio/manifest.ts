/** What the audio bake writes, and where. */
import type { SoundName } from './sounds.ts';

/** A part of a file. */
export type Span = [startMs: number, durationMs: number];

export interface Sprite<Name extends string> {
  /** The same sound in each format, the smallest first. */
  files: string[];
  spans: Record<Name, Span>;
}

/** The drive enters when things heat up. It goes evenly into the theme, so the two loops stay in step. */
export type MusicLayer = 'theme' | 'drive';

export interface AudioManifest {
  effects: Sprite<SoundName>;
  music: Record<string, Sprite<MusicLayer>>;
}

/** Relative, so that the site works from any sub-path. */
export const AUDIO_URL = 'assets/baked/audio/';
export const MANIFEST_FILE = 'manifest.json';
