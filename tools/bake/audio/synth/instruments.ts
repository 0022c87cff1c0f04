/** The band that plays both the music and the effects, so that they sound like one place. */
import { saturate } from './filters.ts';
import { hzOf, type Pitch, ratioOf } from './pitch.ts';
import { after, mix, type Signal, withPeak } from './signal.ts';
import { createNoise, type Mode, noise, ring, type Shape, tone } from './sources.ts';

function struck(modes: Mode[], usualSeconds: number) {
  return (pitch: Pitch, shape: Partial<Shape> = {}): Signal => ring(pitch, modes, { seconds: usualSeconds, ...shape });
}

// biome-ignore-start format: one body a line reads as a table
/** A small, pure bell. Modes a hair apart beat against each other, as cast metal does. */
export const chime = struck(
  [
    [1, 1, 1],
    [1.003, 0.3, 0.9],
    [2, 0.18, 0.5],
    [3.01, 0.1, 0.3],
    [5.4, 0.04, 0.12],
  ],
  0.6,
);
export const templeBell = struck(
  [
    [0.5, 0.4, 1],
    [1, 1, 0.9],
    [1.006, 0.5, 0.9],
    [2.38, 0.45, 0.5],
    [3, 0.35, 0.4],
    [4.2, 0.2, 0.25],
    [5.9, 0.08, 0.12],
  ],
  2,
);
/** The jing. */
export const gong = struck(
  [
    [1, 1, 1],
    [1.012, 0.5, 1],
    [2, 0.7, 0.8],
    [2.02, 0.4, 0.7],
    [3.02, 0.5, 0.55],
    [4.1, 0.3, 0.4],
    [5.37, 0.2, 0.3],
    [6.8, 0.1, 0.2],
  ],
  2.5,
);
export const metal = struck(
  [
    [1, 1, 1],
    [1.47, 0.6, 0.8],
    [2.09, 0.45, 0.6],
    [2.76, 0.3, 0.4],
    [3.9, 0.15, 0.25],
  ],
  0.3,
);
export const wood = struck(
  [
    [1, 1, 1],
    [1.58, 0.35, 0.6],
    [2.7, 0.3, 0.35],
    [4.1, 0.12, 0.2],
  ],
  0.08,
);
const brass = struck(
  [
    [1, 1, 1],
    [1.02, 0.5, 0.9],
    [1.52, 0.6, 0.8],
    [2.01, 0.8, 0.8],
    [2.47, 0.6, 0.6],
    [3.13, 0.6, 0.6],
    [3.9, 0.4, 0.5],
    [4.83, 0.3, 0.4],
    [6.1, 0.2, 0.3],
  ],
  0.4,
);
const skin = struck(
  [
    [1, 1, 1],
    [1.59, 0.7, 0.7],
    [2.14, 0.55, 0.5],
    [2.65, 0.4, 0.4],
    [3.16, 0.3, 0.3],
    [4.06, 0.2, 0.2],
  ],
  0.2,
);
// biome-ignore-end format: the table ends

/** A dull blow whose pitch drops. */
export function thump(hz: number, { seconds, gain = 1 }: Shape): Signal {
  const body = tone([hz * 2, hz, hz * 0.8, hz * 0.7, hz * 0.65], { seconds });
  return withPeak(saturate(mix(body, noise(hz * 5, { seconds: seconds / 2, gain: 0.6 })), 1.8), gain);
}

/** The janggu's low head, under a soft mallet. */
export function lowDrum(pitch: Pitch, { seconds = 0.45, gain = 1 }: Partial<Shape> = {}): Signal {
  const hz = hzOf(pitch);
  const head = mix(
    tone([hz * 1.12, hz, hz, hz, hz], { seconds, gain: 0.7 }),
    skin(hz * 2, { seconds: seconds * 0.6, gain: 1.2 }),
  );
  return withPeak(saturate(mix(head, noise(700, { seconds: 0.04, gain: 0.5 })), 1.2), gain);
}

/** The janggu's high head, under a bamboo stick. */
export function highDrum(pitch: Pitch, { seconds = 0.13, gain = 1 }: Partial<Shape> = {}): Signal {
  return withPeak(mix(skin(pitch, { seconds }), noise(2300, { seconds: seconds / 3, gain: 0.8 })), gain);
}

/** A card or a slip of paper, flicked. */
export function flick(hz: number, gain = 1): Signal {
  const slide = noise([hz * 0.6, hz], { seconds: 0.07, attack: 0.025, gain: gain * 0.7 });
  return mix(slide, after(0.03, noise(hz * 0.8, { seconds: 0.025, q: 2, gain })));
}

/** Small things that fall or shake: one `grain` at each of `times`, each a little different and quieter. */
export function scatter(times: number[], hz: number, grain: (hz: number) => Signal): Signal {
  const wander = createNoise([times, hz]);
  return mix(...times.map((time, index) => after(time, withPeak(grain(hz * ratioOf(3 * wander())), 0.85 ** index))));
}

/** The buk, a barrel drum. */
export function barrelDrum(hz: number, { seconds = 0.5, gain = 1 }: Partial<Shape> = {}): Signal {
  const head = mix(tone(hz, { seconds, gain: 0.6 }), thump(hz * 1.3, { seconds: 0.09, gain: 0.6 }));
  const slap = mix(skin(hz * 2.3, { seconds: seconds * 0.55 }), noise(800, { seconds: 0.07, gain: 0.8 }));
  return withPeak(saturate(mix(head, slap), 1.1), gain);
}

/** The kkwaenggwari, the small brass gong that leads a band. A hand behind it cuts it short. */
export function smallGong(pitch: Pitch, { seconds = 0.4, gain = 1 }: Partial<Shape> = {}): Signal {
  const sizzle = noise(4800, { seconds: seconds * 0.6, gain: 0.35, flutter: { hz: 70, depth: 0.5 } });
  return withPeak(mix(brass(pitch, { seconds }), sizzle), gain);
}

/** A shaman's cluster of small bells, shaken once. */
export function bellCluster(hz: number, gain = 1): Signal {
  return withPeak(
    scatter([0, 0.017, 0.04, 0.055, 0.09], hz, (each) => chime(each, { seconds: 0.18 })),
    gain,
  );
}
