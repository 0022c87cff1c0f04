import { SAMPLE_RATE, type Signal, samples } from './signal.ts';

type Band = 'low' | 'middle' | 'high';

/** A state-variable filter, one sample a call. It stays stable however fast its frequency moves. */
export function createFilter(band: Band, q = Math.SQRT1_2): (input: number, hz: number) => number {
  let first = 0;
  let second = 0;
  let tunedHz = 0;
  let tuning = 0;
  return (input, hz) => {
    if (hz !== tunedHz) tuning = Math.tan((Math.PI * hz) / SAMPLE_RATE);
    tunedHz = hz;
    const high = (input - (1 / q + tuning) * first - second) / (1 + tuning / q + tuning * tuning);
    const middle = tuning * high + first;
    const low = tuning * middle + second;
    first = tuning * high + middle;
    second = tuning * middle + low;
    if (band === 'middle') return middle / q;
    return band === 'low' ? low : high;
  };
}

export function filter(signal: Signal, band: Band, hz: number, q?: number): Signal {
  const next = createFilter(band, q);
  return signal.map((sample) => next(sample, hz));
}

/** Rounds off the peaks. The overtones that this adds let a phone's speaker suggest a thump that it cannot play. */
export function saturate(signal: Signal, drive: number): Signal {
  return signal.map((sample) => Math.tanh(sample * drive) / Math.tanh(drive));
}

export function fadeOut(signal: Signal, seconds: number): Signal {
  const fadeSamples = samples(seconds);
  return signal.map((sample, index) => sample * Math.min(1, (signal.length - 1 - index) / fadeSamples));
}
