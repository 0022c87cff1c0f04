import type { Howl } from 'howler';
import type { World } from '../../entities/index.ts';
import { MUSIC_LAYERS, type MusicLayer } from './manifest.ts';

export type Mood = 'calm' | 'fight' | 'ending';
export type Music = (mood: Mood, volume: number) => void;

const MIXES: Record<Mood, Record<MusicLayer, number>> = {
  calm: { melody: 1, drums: 0 },
  fight: { melody: 1, drums: 1 },
  ending: { melody: 0, drums: 0 },
};
const FADE_MS = { mood: 900, volume: 120 };

export function moodOf({ run, place }: World): Mood {
  if (run?.ending) return 'ending';
  return place?.encounter || (run?.duel && run.duel.phase !== 'won') ? 'fight' : 'calm';
}

/** Starts every layer together and never stops one, so that the drums always enter on the beat. */
export function startMusic(howl: Howl): Music {
  const layers = MUSIC_LAYERS.map((name) => ({ name, id: howl.play(name), level: 0 }));
  let lastMood: Mood | undefined;
  return (mood, volume) => {
    for (const layer of layers) {
      const level = MIXES[mood][layer.name] * volume;
      if (level === layer.level) continue;
      layer.level = level;
      const from = Number(howl.volume(layer.id));
      // Howler never finishes a fade that goes nowhere.
      if (from === level) howl.volume(level, layer.id);
      else howl.fade(from, level, mood === lastMood ? FADE_MS.volume : FADE_MS.mood, layer.id);
    }
    lastMood = mood;
  };
}
