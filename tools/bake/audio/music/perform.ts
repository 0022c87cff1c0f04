import type { MusicLayer } from '../../../../src/platform/audio/manifest.ts';
import { averageLoudness, gainOf, playingLoudness } from '../synth/loudness.ts';
import { type Room, surround } from '../synth/reverb.ts';
import { addInto, amplify, type Signal, type Stereo, samples } from '../synth/signal.ts';
import { createNoise } from '../synth/sources.ts';
import { BAND } from './band.ts';
import { barsOf, type Metre, pulsesOf } from './score.ts';

export interface Part {
  player: keyof typeof BAND;
  /** Decibels beside the layer's other parts, while it plays. */
  level: number;
  /** From -1, the left, to 1. */
  pan: number;
  /** A part that is shorter than its layer goes round again. */
  score: string;
}

export interface Piece extends Metre, Record<MusicLayer, Part[]> {
  /** The theme's average loudness, which keeps it under all but the faintest effects. */
  level: number;
  room: Room;
  /** Decibels by which the drive is louder than the theme. */
  driveLevel: number;
}

/** Drums are drier than a tune, or they smear. */
const DRIVE_ROOM = { seconds: 0.9, wet: 0.25 };
/** No player is exact: each note is up to this late, and this share louder or softer. */
const LOOSENESS = { seconds: 0.008, gain: 0.12 };

const lengthOf = (parts: Part[]): number => Math.max(...parts.map(({ score }) => barsOf(score).length));

/** One turn of a part. What rings on past its end comes round to its start, so the loop has no seam. */
function play({ player, score }: Part, metre: Metre, seconds: number): Signal {
  const waver = createNoise(score);
  const made = new Map<string, Signal>();
  const track = new Float32Array(samples(seconds));
  for (const { at, key, gain, make } of BAND[player](score, metre)) {
    const sound = made.get(key) ?? make();
    made.set(key, sound);
    addInto(track, sound, at + LOOSENESS.seconds * Math.abs(waver()), gain * (1 + LOOSENESS.gain * waver()));
  }
  return track;
}

function blankTrack(parts: Part[], { beats, pulseSeconds }: Metre): Signal {
  return new Float32Array(samples(lengthOf(parts) * (pulsesOf(beats) * pulseSeconds)));
}

/** As long as each layer will be, without the work of playing it. */
export function silenceOf(piece: Piece): Record<MusicLayer, Signal> {
  return { theme: blankTrack(piece.theme, piece), drive: blankTrack(piece.drive, piece) };
}

function record(parts: Part[], metre: Metre, { level, room }: Pick<Piece, 'level' | 'room'>): Stereo {
  const barSeconds = pulsesOf(metre.beats) * metre.pulseSeconds;
  const bars = lengthOf(parts);
  const left = blankTrack(parts, metre);
  const right = left.slice();
  for (const part of parts) {
    const own = lengthOf([part]);
    if (bars % own !== 0) throw new Error(`The ${part.player}'s ${own} bars do not go evenly into ${bars}`);
    const track = play(part, metre, own * barSeconds);
    const gain = gainOf(part.level - playingLoudness(track));
    const angle = ((part.pan + 1) * Math.PI) / 4;
    for (let bar = 0; bar < bars; bar += own) {
      addInto(left, track, bar * barSeconds, gain * Math.cos(angle));
      addInto(right, track, bar * barSeconds, gain * Math.sin(angle));
    }
  }
  surround([left, right], room);
  const gain = gainOf(level - averageLoudness(left, right));
  return [amplify(left, gain), amplify(right, gain)];
}

/** Each layer as one turn of an endless loop. */
export function perform(piece: Piece): Record<MusicLayer, Stereo> {
  const [bars, driveBars] = [lengthOf(piece.theme), lengthOf(piece.drive)];
  if (bars % driveBars !== 0) throw new Error(`The drive's ${driveBars} bars do not go evenly into ${bars}`);
  return {
    theme: record(piece.theme, piece, piece),
    drive: record(piece.drive, piece, { level: piece.level + piece.driveLevel, room: DRIVE_ROOM }),
  };
}
