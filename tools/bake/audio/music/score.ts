/** The notation for tunes: a bar of twelve pulses is a line of text such as `D4:3 F4:2 -:1 A4~:6`. */
import { type Bend, isNote, type Note } from '../synth/pitch.ts';
import { TAU } from '../synth/signal.ts';
import { ease } from '../synth/sources.ts';

export const PULSES_PER_BAR = 12;

/** Each takes the time into a note and the note's length, and gives semitones. */
const ORNAMENTS: Record<string, (time: number, seconds: number) => number> = {
  /** Nonghyeon: a wide, slow shake that grows after the note has sounded. */
  '~': (time) => 0.55 * ease((time - 0.15) / 0.5) * Math.sin(TAU * 4.6 * time),
  /** Pressed up from a tone below. */
  '^': (time) => -2 * (1 - ease((time - 0.03) / 0.14)),
  /** Let fall by a semitone half-way through, as a lament does. */
  v: (time, seconds) => -ease((time - seconds / 2) / 0.14),
};

export interface Played {
  note: Note;
  /** Seconds from the start of the tune, and how long it is held. */
  at: number;
  seconds: number;
  /** It falls on one of the bar's four beats. */
  onBeat: boolean;
  bend?: Bend;
}

export function readTune(bars: string[], pulseSeconds: number): Played[] {
  return bars.flatMap((bar, barIndex) => {
    const played: Played[] = [];
    let pulse = 0;
    for (const word of bar.split(' ')) {
      const [, note = '', mark = '', length] = word.match(/^(-|\w\d)([~^v]?):(\d+)$/) ?? [];
      if (isNote(note)) {
        const seconds = Number(length) * pulseSeconds;
        const ornament = ORNAMENTS[mark];
        const at = (barIndex * PULSES_PER_BAR + pulse) * pulseSeconds;
        played.push({
          note,
          at,
          seconds,
          onBeat: pulse % 3 === 0,
          bend: ornament && ((time) => ornament(time, seconds)),
        });
      } else if (note !== '-') throw new Error(`Bar ${barIndex + 1}: "${word}" is not a note or a rest`);
      pulse += Number(length);
    }
    if (pulse !== PULSES_PER_BAR) throw new Error(`Bar ${barIndex + 1} has ${pulse} pulses, not ${PULSES_PER_BAR}`);
    return played;
  });
}

export interface Piece {
  pulseSeconds: number;
  /** Parts of equal length, a bar to a string. */
  zither: string[];
  flute: string[];
  bass: string[];
  /** A character to each half pulse; spaces are only for the eye. `drums.ts` lists the strokes. */
  drums: string[];
}
