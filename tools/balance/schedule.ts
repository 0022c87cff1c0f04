import type { Band } from './band.ts';
import type { Trial } from './trials.ts';

/** Each trial once, with all samples advancing together, so that work cut short leaves the same share of each. */
export function scheduleOf(bands: readonly Band[]): Trial[] {
  const turns = bands
    .flatMap(({ samples }) => samples)
    .flatMap((sample) => sample.map((trial, index) => ({ trial, turn: index / sample.length })))
    .sort((a, b) => a.turn - b.turn);
  return [...new Map(turns.map(({ trial }) => [JSON.stringify(trial), trial])).values()];
}
