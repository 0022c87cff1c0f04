import type { MusicLayer } from '../../../../src/platform/audio/manifest.ts';
import { flute, templeBell } from '../synth/instruments.ts';
import { averageLoudness, gainOf } from '../synth/loudness.ts';
import { reverb } from '../synth/reverb.ts';
import { addInto, amplify, type Signal, samples } from '../synth/signal.ts';
import { createNoise, pluck } from '../synth/sources.ts';
import { readDrums } from './drums.ts';
import { type Piece, type Played, PULSES_PER_BAR, readTune } from './score.ts';

/** The average loudness keeps the music under all but the faintest effects. */
const LAYERS = {
  melody: { level: -30, room: { seconds: 2.6, wet: 0.5 } },
  drums: { level: -30, room: { seconds: 0.9, wet: 0.25 } },
};

/** No player is exact: each note is up to this late, and this share louder or softer. */
const LOOSENESS = { seconds: 0.008, gain: 0.12 };
const BARS_PER_BELL = 8;

/** Strings ring on past their written length, and the flute slurs into its next note. */
const PLAYERS = {
  zither: ({ note, seconds, bend, onBeat }) => pluck(note, { seconds: seconds + 0.6, bend, gain: onBeat ? 1 : 0.7 }),
  flute: ({ note, seconds, bend }) => flute(note, { seconds: seconds + 0.1, bend, gain: 0.27 }),
  bass: ({ note, seconds, bend }) => pluck(note, { seconds: seconds + 0.3, bend, gain: 0.6 }),
} satisfies Record<string, (played: Played) => Signal>;

function record(layer: MusicLayer, seconds: number, notes: { at: number; sound: Signal }[]): Signal {
  const { level, room } = LAYERS[layer];
  const waver = createNoise(layer);
  const dry = new Float32Array(samples(seconds));
  for (const { at, sound } of notes) {
    addInto(dry, amplify(sound, 1 + LOOSENESS.gain * waver()), at + LOOSENESS.seconds * Math.abs(waver()));
  }
  // The echoes of the last bar come round into the first, so the loop has no seam.
  const loop = new Float32Array(dry.length);
  addInto(loop, reverb(dry, room));
  return amplify(loop, gainOf(level - averageLoudness(loop)));
}

/** Each layer as one turn of an endless loop. */
export function perform(piece: Piece): Record<MusicLayer, Signal> {
  const barSeconds = PULSES_PER_BAR * piece.pulseSeconds;
  const bars = piece.zither.length;
  if (piece.flute.length !== bars || piece.bass.length !== bars || bars % piece.drums.length !== 0) {
    throw new Error(`The zither has ${bars} bars: the flute and bass need as many, and the drums a divisor of that`);
  }
  const notes = (['zither', 'flute', 'bass'] as const).flatMap((part) =>
    readTune(piece[part], piece.pulseSeconds).map((played) => ({ at: played.at, sound: PLAYERS[part](played) })),
  );
  const bell = templeBell('D3', { seconds: 6, attack: 0.01, gain: 0.3 });
  for (let bar = 0; bar < bars; bar += BARS_PER_BELL) notes.push({ at: bar * barSeconds, sound: bell });
  return {
    melody: record('melody', bars * barSeconds, notes),
    drums: record('drums', piece.drums.length * barSeconds, readDrums(piece.drums, piece.pulseSeconds)),
  };
}
