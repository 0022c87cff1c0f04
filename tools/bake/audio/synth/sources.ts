/** The raw ways to make a sound. Each starts and ends in silence, and peaks at its `gain`. */
import { createRng, random } from '../../../../src/rules/rng.ts';
import { createFilter, fadeOut, filter } from './filters.ts';
import { type Bend, follow, type Glide, hzOf, type Pitch, ratioOf } from './pitch.ts';
import { CONTROL_SAMPLES, generate, mix, SAMPLE_RATE, type Signal, samples, TAU, withPeak } from './signal.ts';

export interface Shape {
  seconds: number;
  /** Seconds to reach full strength; it dies away over the rest. */
  attack?: number;
  gain?: number;
  /** A quick wavering of the volume; `depth` is from 0 to 1. */
  flutter?: { hz: number; depth: number };
}

/** A note that may bend. */
export type Sung = Pick<Shape, 'seconds' | 'gain'> & { bend?: Bend | undefined };

/** A way in which a body rings: its frequency, level and length, each as a share of the whole's. */
export type Mode = [ratio: number, gain: number, life: number];

/** Short enough to be heard as a strike, long enough not to click. */
const STRIKE_SECONDS = 0.0015;
const HIGHEST_MODE_HZ = 12_000;
const NOISE_CEILING_HZ = 7500;

/** White noise that depends only on `seed`, so no sound changes when another is added. */
export function createNoise(seed: unknown): () => number {
  const rng = createRng(JSON.stringify(seed), 'noise');
  return () => 2 * random(rng) - 1;
}

/** Rises smoothly from 0 to 1 as `progress` does, and stays there. */
export function ease(progress: number): number {
  const share = Math.max(0, Math.min(1, progress));
  return share * share * (3 - 2 * share);
}

function shaped({ seconds, attack = STRIKE_SECONDS, gain = 1, flutter }: Shape, wave: (time: number) => number) {
  const signal = generate(seconds, (time) => {
    const waver = flutter ? 1 - flutter.depth * Math.sin((TAU / 2) * flutter.hz * time) ** 2 : 1;
    return wave(time) * waver;
  });
  return withPeak(envelop(signal, attack), gain);
}

/** In place: it swells for `attack` seconds, and dies away over the rest. */
function envelop(signal: Signal, attack: number): Signal {
  const { length } = signal;
  const rise = Math.min(samples(attack), length - 1);
  for (let index = 0; index < rise; index++) signal[index] = (signal[index] as number) * ease(index / rise);
  const decay = Math.exp(-3 / (length - rise));
  for (let index = rise, level = 1 / (length - rise); index < length; index++, level *= decay) {
    signal[index] = (signal[index] as number) * level * (length - index);
  }
  return signal;
}

/** Each sample of a steady sine follows from the two before it, which is far quicker than `Math.sin`. */
function sine(hz: number, seconds: number): Signal {
  const signal = new Float32Array(samples(seconds));
  const step = (TAU * hz) / SAMPLE_RATE;
  const turn = 2 * Math.cos(step);
  for (let index = 0, now = 0, last = -Math.sin(step); index < signal.length; index++) {
    signal[index] = now;
    const next = turn * now - last;
    last = now;
    now = next;
  }
  return signal;
}

/** An oscillator. `overtones` are the levels of the second harmonic and up; without them it is a sine. */
export function tone(glide: Glide, { overtones = [], ...shape }: Shape & { overtones?: number[] }): Signal {
  const hzAt = follow(glide, shape.seconds);
  let phase = 0;
  return shaped(shape, (time) => {
    phase += (TAU * hzAt(time)) / SAMPLE_RATE;
    return overtones.reduce((sum, level, index) => sum + level * Math.sin((index + 2) * phase), Math.sin(phase));
  });
}

/** A band of noise around the glide. A higher `q` narrows it from a rush toward a whistle. */
export function noise(glide: Glide, { q = 1.2, ...shape }: Shape & { q?: number }): Signal {
  const hzAt = follow(glide, shape.seconds);
  const [white, band, ceiling] = [createNoise([glide, shape]), createFilter('middle', q), createFilter('low')];
  return shaped(shape, (time) => {
    const hz = hzAt(time);
    return ceiling(band(white(), hz), Math.min(NOISE_CEILING_HZ, 3 * hz));
  });
}

/** A struck body, as the sum of its modes. */
export function ring(pitch: Pitch, modes: Mode[], { seconds, attack = STRIKE_SECONDS, gain = 1 }: Shape): Signal {
  const hz = hzOf(pitch);
  const partials = modes
    .filter(([ratio]) => hz * ratio < HIGHEST_MODE_HZ)
    .map(([ratio, level, life]) => withPeak(envelop(sine(hz * ratio, attack + seconds * life), attack), level));
  return withPeak(mix(...partials), gain);
}

/** Where along the string it is plucked, and how much treble each trip along it loses. */
const STRING = { pluckedAt: 0.17, damping: 0.3, scratch: 0.35, releaseSamples: 4, muteSeconds: 0.12 };

/** One period of a string drawn aside by a finger. */
function drawnString(hz: number): Signal {
  const white = createNoise(hz);
  const drawn = generate(1 / hz, (time) => {
    const along = time * hz;
    const slope = along < STRING.pluckedAt ? 1 - STRING.pluckedAt : -STRING.pluckedAt;
    return slope + STRING.scratch * white();
  });
  const mean = drawn.reduce((sum, sample) => sum + sample) / drawn.length;
  return drawn.map((sample, index) => (sample - mean) * ease(index / STRING.releaseSamples));
}

/** A Karplus-Strong string, whose length follows `bend` as it does under a gayageum player's left hand. */
export function pluck(pitch: Pitch, { seconds, gain = 1, bend }: Sung): Signal {
  const hz = hzOf(pitch);
  const drawn = drawnString(hz);
  const feedback = 0.03 ** (1 / (hz * seconds));
  // The damping filter delays each trip a little, which would make the string flat.
  const lag = STRING.damping / (1 - STRING.damping);
  const string = new Float32Array(samples(seconds));
  let damped = 0;
  const periodAt = (index: number): number => SAMPLE_RATE / (hz * ratioOf(bend?.(index / SAMPLE_RATE) ?? 0));
  let period = periodAt(0);
  let stretch = 0;
  for (let index = 0; index < string.length; index++) {
    if (index % CONTROL_SAMPLES === 0) stretch = (periodAt(index + CONTROL_SAMPLES) - period) / CONTROL_SAMPLES;
    period += stretch;
    const from = index + lag - period;
    const whole = Math.floor(from);
    const back =
      whole < 0 ? 0 : (string[whole] ?? 0) * (1 - (from - whole)) + (string[whole + 1] ?? 0) * (from - whole);
    damped =
      STRING.damping * damped +
      (1 - STRING.damping) * (feedback * back + (index < drawn.length ? (drawn[index] ?? 0) : 0));
    string[index] = damped;
  }
  return withPeak(fadeOut(filter(string, 'low', 1700 + 2 * hz, 0.55), STRING.muteSeconds), gain);
}
