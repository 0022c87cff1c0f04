import { addInto, SAMPLE_RATE, type Signal, samples } from './signal.ts';

type Band = 'low' | 'middle' | 'high';

/** Keeps a filter's state from dying away into the tiny numbers on which a processor is very slow. */
export const DENORMAL_GUARD = 1e-20;

/** A state-variable filter, one sample a call. It stays stable however fast its frequency moves. */
export function createFilter(band: Band, q = Math.SQRT1_2): (input: number, hz: number) => number {
  // Fields are changed in place, where a closure's variables would each be boxed anew for every sample.
  const state = { first: 0, second: 0, hz: 0, tuning: 0, scale: 1 };
  const damping = 1 / q;
  return (input, hz) => {
    if (hz !== state.hz) {
      state.hz = hz;
      state.tuning = Math.tan((Math.PI * hz) / SAMPLE_RATE);
      state.scale = 1 / (1 + state.tuning * (damping + state.tuning));
    }
    const { first, second, tuning, scale } = state;
    const high = (input + DENORMAL_GUARD - (damping + tuning) * first - second) * scale;
    const middle = tuning * high + first;
    const low = tuning * middle + second;
    state.first = tuning * high + middle;
    state.second = tuning * middle + low;
    if (band === 'middle') return middle * damping;
    return band === 'low' ? low : high;
  };
}

/** The same response at one frequency, as a biquad in one tight loop: the bake spends more time here than anywhere. */
export function filter(signal: Signal, band: Band, hz: number, q = Math.SQRT1_2): Signal {
  const k = Math.tan((Math.PI * hz) / SAMPLE_RATE);
  const scale = 1 / (1 + k / q + k * k);
  const weights = {
    low: [k * k, 2 * k * k, k * k],
    middle: [k / q, 0, -k / q],
    high: [1, -2, 1],
  }[band];
  const now = scale * (weights[0] ?? 0);
  const last = scale * (weights[1] ?? 0);
  const older = scale * (weights[2] ?? 0);
  const echo = 2 * (k * k - 1) * scale;
  const olderEcho = (1 - k / q + k * k) * scale;
  const { length } = signal;
  const filtered = new Float32Array(length);
  let first = 0;
  let second = 0;
  for (let index = 0; index < length; index++) {
    const input = signal[index] as number;
    const output = now * input + first;
    first = last * input + second - echo * output;
    second = older * input + DENORMAL_GUARD - olderEcho * output;
    filtered[index] = output;
  }
  return filtered;
}

/** A pitch at which a body or a throat rings, whatever note is played through it. */
export type Formant = [hz: number, q: number, gain: number];

export function resonate(signal: Signal, formants: Formant[]): Signal {
  const voiced = signal.slice();
  for (const [hz, q, gain] of formants) addInto(voiced, filter(signal, 'middle', hz, q), 0, gain);
  return voiced;
}

/** Rounds off the peaks. The overtones that this adds let a phone's speaker suggest a thump that it cannot play. */
export function saturate(signal: Signal, drive: number): Signal {
  return signal.map((sample) => Math.tanh(sample * drive) / Math.tanh(drive));
}

export function fadeOut(signal: Signal, seconds: number): Signal {
  const fadeSamples = samples(seconds);
  const faded = signal.slice();
  for (let left = Math.min(fadeSamples, faded.length) - 1; left >= 0; left--) {
    const index = faded.length - 1 - left;
    faded[index] = ((faded[index] ?? 0) * left) / fadeSamples;
  }
  return faded;
}
