import type { SoundName } from '../../../../src/platform/audio/sounds.ts';
import { fadeOut, filter } from '../synth/filters.ts';
import { gainOf, loudestMoment } from '../synth/loudness.ts';
import { reverb } from '../synth/reverb.ts';
import { amplify, mix, peakOf, type Signal } from '../synth/signal.ts';

/** Loudness in decibels. The more often a sound is heard, the lower it belongs. */
export const LEVEL = { faint: -34, soft: -28, plain: -24, strong: -20, grand: -17 };

const ROOMS = { chamber: { seconds: 0.5, wet: 0.22 }, hall: { seconds: 1.3, wet: 0.35 } };
const RUMBLE_BELOW_HZ = 45;
/** A tail this far below the peak is cut, because it would hold one of the mixer's voices unheard. */
const TAIL_DECIBELS = -46;
const TAIL_FADE_SECONDS = 0.01;

export interface Recipe {
  level: number;
  /** Without one the sound is dry, which suits all that repeats quickly. */
  room?: keyof typeof ROOMS;
  /** Played together. Their gains only set the balance between them. */
  layers(): Signal[];
}

export type Recipes = Partial<Record<SoundName, Recipe>>;

export function renderRecipe({ level, room, layers }: Recipe): Signal {
  const dry = filter(mix(...layers()), 'high', RUMBLE_BELOW_HZ);
  const whole = room ? reverb(dry, ROOMS[room]) : dry;
  const floor = peakOf(whole) * gainOf(TAIL_DECIBELS);
  const end = whole.findLastIndex((sample) => Math.abs(sample) > floor);
  const sound = fadeOut(whole.subarray(0, end), TAIL_FADE_SECONDS);
  return amplify(sound, gainOf(level - loudestMoment(sound)));
}
