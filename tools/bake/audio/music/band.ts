/** The players. Each turns its part into sounds, and says when they fall. */
import { resonate, saturate } from '../synth/filters.ts';
import { barrelDrum, bellCluster, gong, highDrum, lowDrum, smallGong, templeBell, wood } from '../synth/instruments.ts';
import { after, mix, type Signal } from '../synth/signal.ts';
import { noise, pluck } from '../synth/sources.ts';
import { sustain, WINDS } from '../synth/winds.ts';
import { type Metre, type Played, readStrokes, readTune } from './score.ts';

interface Take {
  at: number;
  /** Takes with the same key are the same sound, which is made only once. */
  key: string;
  gain: number;
  make(): Signal;
}

type Player = (score: string, metre: Metre) => Take[];

const OFF_BEAT_GAIN = 0.7;
/** Notes nearer than this are slurred. */
const JOIN_SECONDS = 0.001;

function plucked(string: (played: Played) => Signal): Player {
  return (score, metre) =>
    readTune(score, metre).map((played) => ({
      at: played.at,
      key: played.word,
      gain: played.onBeat ? 1 : OFF_BEAT_GAIN,
      make: () => string(played),
    }));
}

/** It breathes only at a rest. */
function sustained(wind: keyof typeof WINDS): Player {
  return (score, metre) => {
    const phrases: { at: number; end: number; notes: Played[] }[] = [];
    for (const played of readTune(score, metre)) {
      const open = phrases.at(-1);
      const end = played.at + played.seconds;
      if (open && played.at - open.end < JOIN_SECONDS) Object.assign(open, { end, notes: [...open.notes, played] });
      else phrases.push({ at: played.at, end, notes: [played] });
    }
    return phrases.map(({ at, notes }) => ({
      at,
      key: notes.map(({ word }) => word).join(),
      gain: 1,
      make: () => sustain(WINDS[wind], notes),
    }));
  };
}

/** No two blows land on quite the same spot, so strokes go round these tunings. */
const SPOTS = [1, 1.012, 0.99];

function beaten(strokes: Record<string, (spot: number) => Signal>): Player {
  return (score, metre) =>
    readStrokes(score, metre).map(({ at, letter }, index) => {
      const stroke = strokes[letter];
      if (!stroke) throw new Error(`"${letter}" is not one of the strokes ${Object.keys(strokes).join(' ')}`);
      const spot = SPOTS[index % SPOTS.length] ?? 1;
      return { at, key: letter + spot, gain: 1, make: () => stroke(spot) };
    });
}

export const BAND = {
  /** Twelve silk strings over a paulownia box, which ring on past their written length. */
  gayageum: plucked(({ note, seconds, bend }) =>
    resonate(pluck(note, { seconds: seconds + 0.7, bend }), [
      [240, 3, 0.6],
      [560, 4, 0.7],
      [1250, 4, 0.5],
    ]),
  ),
  /** The bass zither, struck with a bamboo stick that also hits its leather guard. */
  geomungo: plucked(({ note, seconds, bend }) =>
    mix(
      saturate(resonate(pluck(note, { seconds: seconds + 0.3, bend, gain: 0.7 }), [[420, 2, 1]]), 1.4),
      noise(1300, { seconds: 0.03, gain: 0.25 }),
    ),
  ),
  bell: plucked(({ note }) => templeBell(note, { seconds: 5, attack: 0.01 })),
  daegeum: sustained('daegeum'),
  piri: sustained('piri'),
  taepyeongso: sustained('taepyeongso'),
  haegeum: sustained('haegeum'),
  ajaeng: sustained('ajaeng'),
  nabal: sustained('nabal'),
  /** By the strokes' spoken names: deong (both heads), kung, deok and gideok. Small letters are played lightly. */
  janggu: beaten({
    D: (spot) => mix(lowDrum(73.4 * spot, { seconds: 0.55, gain: 0.7 }), highDrum(440 * spot, { gain: 0.7 })),
    K: (spot) => lowDrum(110 * spot, { gain: 0.55 }),
    k: (spot) => lowDrum(110 * spot, { seconds: 0.25, gain: 0.27 }),
    T: (spot) => highDrum(440 * spot),
    t: (spot) => highDrum(392 * spot, { seconds: 0.08, gain: 0.45 }),
    G: (spot) => mix(highDrum(392 * spot, { seconds: 0.06, gain: 0.4 }), after(0.045, highDrum(440 * spot))),
  }),
  /** `x` is the stick on its wooden rim. */
  buk: beaten({
    B: (spot) => barrelDrum(82 * spot),
    b: (spot) => barrelDrum(88 * spot, { seconds: 0.3, gain: 0.5 }),
    x: (spot) => wood(820 * spot, { seconds: 0.06, gain: 0.6 }),
  }),
  /** Open, light, and stopped with the hand. */
  kkwaenggwari: beaten({
    G: (spot) => smallGong(880 * spot),
    g: (spot) => smallGong(880 * spot, { seconds: 0.2, gain: 0.45 }),
    x: (spot) => smallGong(900 * spot, { seconds: 0.06, gain: 0.7 }),
  }),
  jing: beaten({ J: () => gong('D3', { seconds: 3.2, attack: 0.03 }) }),
  /** A monk's wooden bell, and a shaman's rattle of brass ones. */
  trinkets: beaten({
    M: (spot) => wood(587 * spot, { seconds: 0.16 }),
    m: (spot) => wood(587 * spot, { seconds: 0.1, gain: 0.5 }),
    s: (spot) => bellCluster(2800 * spot, 0.4),
  }),
} satisfies Record<string, Player>;
