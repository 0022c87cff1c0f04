export const SAMPLE_RATE = 44_100;
export const TAU = 2 * Math.PI;

/** Mono samples, with full scale at 1. Nothing changes a signal that it was given. */
export type Signal = Float32Array;

export type Stereo = [left: Signal, right: Signal];

/** Pitch and loudness move slowly, so they are worked out only once in this many samples. */
export const CONTROL_SAMPLES = 32;

export function samples(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function secondsOf(signal: Signal): number {
  return signal.length / SAMPLE_RATE;
}

/** Calls `next` once for each sample, in order, so it may keep state. */
export function generate(seconds: number, next: (time: number) => number): Signal {
  const signal = new Float32Array(samples(seconds));
  for (let index = 0; index < signal.length; index++) signal[index] = next(index / SAMPLE_RATE);
  return signal;
}

export function peakOf(signal: Signal): number {
  let peak = 0;
  for (let index = 0; index < signal.length; index++) peak = Math.max(peak, Math.abs(signal[index] ?? 0));
  return peak;
}

export function amplify(signal: Signal, gain: number): Signal {
  const scaled = new Float32Array(signal.length);
  for (let index = 0; index < signal.length; index++) scaled[index] = (signal[index] ?? 0) * gain;
  return scaled;
}

export function withPeak(signal: Signal, peak: number): Signal {
  return amplify(signal, peak / peakOf(signal));
}

function addOver(track: Signal, signal: Signal, gain: number): void {
  const { length } = signal;
  for (let index = 0; index < length; index++)
    track[index] = (track[index] as number) + gain * (signal[index] as number);
}

/** What runs past the end of `track` comes round to its start, as a loop's last notes must. */
export function addInto(track: Signal, signal: Signal, atSeconds = 0, gain = 1): void {
  const start = samples(atSeconds) % track.length;
  const room = track.length - start;
  addOver(track.subarray(start), signal.subarray(0, room), gain);
  if (signal.length > room) addInto(track, signal.subarray(room), 0, gain);
}

export function mix(...signals: Signal[]): Signal {
  const sum = new Float32Array(Math.max(...signals.map(({ length }) => length)));
  sum.set(signals[0] ?? []);
  for (const signal of signals.slice(1)) addOver(sum, signal, 1);
  return sum;
}

export function after(seconds: number, signal: Signal): Signal {
  const delayed = new Float32Array(samples(seconds) + signal.length);
  delayed.set(signal, samples(seconds));
  return delayed;
}

/** Starts each signal `step` seconds after the one before. */
export function series(step: number, signals: Signal[]): Signal {
  return mix(...signals.map((signal, index) => after(index * step, signal)));
}
