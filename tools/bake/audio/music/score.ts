/** The notation. Bars end at a `|` or a line's end; a bar of a tune is text such as `D4:3 F4:2 -:1 A4~:6`. */
import { type Bend, isNote, type Note } from '../synth/pitch.ts';
import { TAU } from '../synth/signal.ts';
import { ease } from '../synth/sources.ts';

export interface Metre {
  pulseSeconds: number;
  /** The pulses in each beat of a bar. */
  beats: number[];
}

/** The sigimsae. Each takes the time into a note and the note's length, and gives semitones. */
const ORNAMENTS: Record<string, (time: number, seconds: number) => number> = {
  /** Nonghyeon: a wide, slow shake that grows after the note has sounded. */
  '~': (time) => 0.55 * ease((time - 0.12) / 0.4) * Math.sin(TAU * 4.6 * time),
  /** Pressed up from a tone below. */
  '^': (time) => -2 * (1 - ease((time - 0.03) / 0.14)),
  /** Let fall by a semitone half-way through, as a lament does. */
  v: (time, seconds) => -ease((time - seconds / 2) / 0.14),
  /** Flicked from a tone above. */
  "'": (time) => 2 * (1 - ease((time - 0.05) / 0.04)),
  /** Pushed up a tone as it ends. */
  '/': (time, seconds) => 2 * ease((time - seconds + 0.22) / 0.18),
};

export interface Played {
  /** As it was written. Notes with the same word sound the same. */
  word: string;
  note: Note;
  /** Seconds from the start of the tune, and how long it is held. */
  at: number;
  seconds: number;
  onBeat: boolean;
  bend?: Bend | undefined;
}

export function barsOf(score: string): string[] {
  return score
    .split(/[|\n]/)
    .map((bar) => bar.trim())
    .filter(Boolean);
}

export function pulsesOf(beats: number[]): number {
  return beats.reduce((sum, pulses) => sum + pulses, 0);
}

export function readTune(score: string, { pulseSeconds, beats }: Metre): Played[] {
  const pulses = pulsesOf(beats);
  const beatStarts = beats.map((_, beat) => pulsesOf(beats.slice(0, beat)));
  return barsOf(score).flatMap((bar, barIndex) => {
    if (bar === '-') return [];
    const played: Played[] = [];
    let pulse = 0;
    for (const word of bar.split(/ +/)) {
      const [, note = '', mark = '', length] = word.match(/^(-|\w\d)([~^v'/]?):(\d+)$/) ?? [];
      if (isNote(note)) {
        const seconds = Number(length) * pulseSeconds;
        const ornament = ORNAMENTS[mark];
        const at = (barIndex * pulses + pulse) * pulseSeconds;
        const bend = ornament && ((time: number) => ornament(time, seconds));
        played.push({ word, note, at, seconds, onBeat: beatStarts.includes(pulse), bend });
      } else if (note !== '-') throw new Error(`Bar ${barIndex + 1}: "${word}" is not a note or a rest`);
      pulse += Number(length);
    }
    if (pulse !== pulses) throw new Error(`Bar ${barIndex + 1} has ${pulse} pulses, not ${pulses}: ${bar}`);
    return played;
  });
}

/** A bar for drums has a character to each half pulse, `.` for none. Spaces are only for the eye. */
export function readStrokes(score: string, { pulseSeconds, beats }: Metre): { at: number; letter: string }[] {
  const steps = 2 * pulsesOf(beats);
  return barsOf(score).flatMap((bar, barIndex) => {
    if (bar === '-') return [];
    const letters = [...bar.replaceAll(' ', '')];
    if (letters.length !== steps)
      throw new Error(`Bar ${barIndex + 1} has ${letters.length} steps, not ${steps}: ${bar}`);
    return letters.flatMap((letter, step) =>
      letter === '.' ? [] : { at: ((barIndex * steps + step) * pulseSeconds) / 2, letter },
    );
  });
}
