/** Blown and bowed instruments. They play a whole phrase in one breath, sliding from note to note. */
import { createFilter, type Formant, resonate } from './filters.ts';
import { hzOf, type Pitch, ratioOf } from './pitch.ts';
import { CONTROL_SAMPLES, SAMPLE_RATE, type Signal, samples, TAU, withPeak } from './signal.ts';
import { createNoise, ease, type Sung } from './sources.ts';

interface Timbre {
  /** The level of each harmonic, from 1, when it is played softly and when it is leant on. */
  soft(harmonic: number): number;
  loud(harmonic: number): number;
  formants: Formant[];
  /** The level of the breath, or of the bow's scrape. */
  air: number;
  attack: number;
  slurSeconds: number;
}

type Held = Omit<Sung, 'gain'> & { note: Pitch };

const falling =
  (slope: number, even = 1) =>
  (harmonic: number) =>
    (harmonic % 2 ? 1 : even) / harmonic ** slope;

// biome-ignore format: one instrument a line reads as a table
export const WINDS = {
  /** The long bamboo flute, whose reed membrane buzzes when it is blown hard. */
  daegeum: { soft: falling(2.6), loud: falling(1.5, 0.7), formants: [[2900, 2, 0.7]], air: 0.9, attack: 0.09, slurSeconds: 0.05 },
  /** A small bamboo oboe, dark and nasal. */
  piri: { soft: falling(1.7, 0.5), loud: falling(1.15, 0.6), formants: [[1150, 2.5, 1.6], [2500, 3, 0.8]], air: 0.25, attack: 0.04, slurSeconds: 0.06 },
  /** The brass-belled shawm of armies and farmers' bands. */
  taepyeongso: { soft: falling(1.5), loud: falling(1.05), formants: [[1450, 2, 1.8], [2800, 3, 0.9]], air: 0.2, attack: 0.025, slurSeconds: 0.04 },
  /** A two-stringed fiddle. */
  haegeum: { soft: falling(1.8), loud: falling(1.3), formants: [[880, 4, 1.5], [1900, 5, 1.6], [3100, 5, 0.8]], air: 0.3, attack: 0.12, slurSeconds: 0.09 },
  /** A bass zither, bowed with a stick. */
  ajaeng: { soft: falling(1.6), loud: falling(1.15), formants: [[310, 3, 1.2], [720, 3, 1.4]], air: 0.7, attack: 0.2, slurSeconds: 0.11 },
  /** A long, straight war horn. */
  nabal: { soft: falling(2.2), loud: falling(0.95), formants: [[620, 1.5, 1.5]], air: 0.2, attack: 0.22, slurSeconds: 0.08 },
} satisfies Record<string, Timbre>;

const TABLE_SIZE = 2048;
const HARMONICS = { most: 28, belowHz: 7500 };
const RELEASE_SECONDS = 0.16;
/** How far the sound dips between two notes, and for how long. */
const TONGUE = { depth: 0.55, seconds: 0.028 };

function waveOf(levelOf: Timbre['soft'], topHz: number): Signal {
  const count = Math.min(HARMONICS.most, Math.floor(HARMONICS.belowHz / topHz));
  const wave = new Float32Array(TABLE_SIZE);
  for (let harmonic = 1; harmonic <= count; harmonic++) {
    const level = levelOf(harmonic) * Math.min(1, 2 * (1 - harmonic / (count + 1)));
    // Staggered phases keep the harmonics from piling into a spike.
    for (let index = 0; index < TABLE_SIZE; index++) {
      wave[index] = (wave[index] ?? 0) + level * Math.sin((TAU * harmonic * index) / TABLE_SIZE + harmonic * harmonic);
    }
  }
  return wave;
}

/** The pitch and force of the playing, at each moment of a phrase. */
function phrasing({ attack, slurSeconds }: Timbre, notes: Held[], seconds: number) {
  let end = 0;
  const timed = notes.map((held) => {
    end += held.seconds;
    return { ...held, hz: hzOf(held.note), start: end - held.seconds, end };
  });
  const release = Math.min(RELEASE_SECONDS, seconds / 3);
  return (time: number): { hz: number; force: number } => {
    const index = timed.findLastIndex(({ start }) => start <= time);
    const [last, held, next] = [timed[index - 1], timed[index], timed[index + 1]];
    if (!held) return { hz: 0, force: 0 };
    const into = time - held.start;
    const bent = held.bend?.(into) ?? 0;
    // No player holds a note dead still.
    const waver = 0.1 * ease((into - 0.3) / 0.5) * Math.sin(TAU * 5.2 * time) + 0.025 * Math.sin(TAU * 1.3 * time);
    const own = held.hz * ratioOf(bent + waver);
    const from = last ? last.hz * ratioOf(last.bend?.(last.seconds) ?? 0) : own;
    const fromJoin = Math.min(last ? into : 1, next ? held.end - time : 1);
    const tongue = 1 - TONGUE.depth * (1 - ease(fromJoin / TONGUE.seconds));
    const swell = 0.72 + 0.28 * Math.min(1, held.seconds) * Math.sin((Math.PI * into) / held.seconds) + 0.5 * waver;
    return {
      hz: from * (own / from) ** ease(into / slurSeconds),
      force: swell * tongue * ease(time / attack) * ease((seconds - time) / release),
    };
  };
}

export function sustain(timbre: Timbre, notes: Held[]): Signal {
  const seconds = notes.reduce((sum, held) => sum + held.seconds, 0);
  const topHz = Math.max(...notes.map(({ note }) => hzOf(note)));
  const [soft, loud] = [waveOf(timbre.soft, topHz), waveOf(timbre.loud, topHz)];
  const playing = phrasing(timbre, notes, seconds);
  const [white, pipe] = [createNoise([topHz, seconds]), createFilter('middle', 4)];
  const signal = new Float32Array(samples(seconds));
  let phase = 0;
  let force = 0;
  for (let start = 0; start < signal.length; start += CONTROL_SAMPLES) {
    const end = Math.min(signal.length, start + CONTROL_SAMPLES);
    const aim = playing(end / SAMPLE_RATE);
    const growth = (aim.force - force) / (end - start);
    for (let index = start; index < end; index++) {
      phase += aim.hz / SAMPLE_RATE;
      if (phase >= 1) phase -= 1;
      force += growth;
      const place = Math.floor(phase * TABLE_SIZE);
      const lean = force * force;
      const voice = (1 - lean) * (soft[place] ?? 0) + lean * (loud[place] ?? 0);
      signal[index] = force * (voice + timbre.air * pipe(white(), 2 * aim.hz));
    }
  }
  return withPeak(resonate(signal, timbre.formants), 1);
}

function soloist(timbre: Timbre) {
  return (note: Pitch, { gain = 1, ...held }: Sung): Signal => withPeak(sustain(timbre, [{ note, ...held }]), gain);
}

export const flute = soloist(WINDS.daegeum);
