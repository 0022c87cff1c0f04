/** Throats, liquid, fire and lightning. */
import { type Formant, resonate, saturate } from './filters.ts';
import type { Glide } from './pitch.ts';
import { mix, SAMPLE_RATE, type Signal, withPeak } from './signal.ts';
import { createNoise, noise, type Shape, tone } from './sources.ts';

// biome-ignore format: one vowel a line reads as a table
const VOWELS = {
  ah: [[780, 5, 5], [1250, 6, 4], [2600, 8, 2]],
  ee: [[420, 5, 2], [2100, 7, 6], [2900, 8, 4]],
  oh: [[480, 5, 5], [850, 6, 4]],
  oo: [[350, 4, 3], [750, 5, 3]],
} satisfies Record<string, Formant[]>;

type Vowel = keyof typeof VOWELS;

const BUZZ = Array.from({ length: 11 }, (_, index) => 1 / (index + 2) ** 1.3);
const SPARKS_A_SECOND = 90;

export function throat(glide: Glide, vowel: Vowel, shape: Shape): Signal {
  return withPeak(resonate(tone(glide, { ...shape, overtones: BUZZ }), VOWELS[vowel]), shape.gain ?? 1);
}

/** A throat with gravel in it. */
export function growl(glide: Glide, vowel: Vowel, shape: Shape): Signal {
  const rough = { flutter: { hz: 58, depth: 0.6 }, ...shape, gain: 1 };
  return withPeak(
    mix(throat(glide, vowel, rough), noise(VOWELS[vowel][1]?.[0] ?? 0, { ...rough, gain: 0.4 })),
    shape.gain ?? 1,
  );
}

/** A bubble's note rises as it nears the surface. */
export function bubble(hz: number): Signal {
  return tone([hz, hz * 1.3, hz * 2.1], { seconds: 0.07, attack: 0.004 });
}

/** Noise that comes in small, uneven snaps: fire, salt, tearing paper. */
export function crackle(glide: Glide, shape: Shape): Signal {
  const dice = createNoise([glide, shape.seconds]);
  const [snapOdds, fading] = [(2 * SPARKS_A_SECOND) / SAMPLE_RATE, 1 - 250 / SAMPLE_RATE];
  let snap = 1;
  const snapping = noise(glide, { ...shape, q: 0.8 }).map((sample) => {
    snap = dice() > 1 - snapOdds ? 0.65 + 0.35 * dice() : snap * fading;
    return sample * snap;
  });
  return withPeak(saturate(withPeak(snapping, 1), 1.6), shape.gain ?? 1);
}

/** An electric arc: a harsh buzz with sparks flying off it. */
export function arc(glide: Glide, shape: Shape): Signal {
  const buzz = saturate(tone(glide, { ...shape, gain: 1, overtones: BUZZ, flutter: { hz: 97, depth: 0.9 } }), 4);
  return withPeak(mix(withPeak(buzz, 0.45), crackle([5200, 2600], { ...shape, gain: 1 })), shape.gain ?? 1);
}

export function thunder(seconds: number, gain = 1): Signal {
  const roll = noise([520, 200], { seconds, attack: 0.03, q: 0.8, flutter: { hz: 13, depth: 0.6 } });
  return withPeak(mix(crackle([2200, 500], { seconds: seconds * 0.6 }), roll), gain);
}
