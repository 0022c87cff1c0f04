/** Loudness in decibels below full scale, weighted for the ear much as LUFS is. */
import { filter } from './filters.ts';
import { amplify, mix, type Signal, samples } from './signal.ts';

/** The ear sums a sound over about this long, so a click needs a higher peak than a note to seem as loud. */
const MOMENT_SECONDS = 0.2;

function weighted(signal: Signal): Signal {
  const audible = filter(signal, 'high', 100, 0.5);
  return mix(audible, amplify(filter(audible, 'high', 1500, 0.5), 0.6));
}

export function gainOf(decibels: number): number {
  return 10 ** (decibels / 20);
}

export function averageLoudness(signal: Signal): number {
  return 10 * Math.log10(weighted(signal).reduce((sum, sample) => sum + sample * sample, 0) / signal.length);
}

export function loudestMoment(signal: Signal): number {
  const heard = weighted(signal);
  const span = samples(MOMENT_SECONDS);
  let energy = 0;
  let most = 0;
  heard.forEach((sample, index) => {
    energy += sample ** 2 - (heard[index - span] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return 10 * Math.log10(most / span);
}
