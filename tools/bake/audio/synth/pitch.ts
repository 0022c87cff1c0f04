const LETTERS = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const A4 = { hz: 440, semitones: 57 };

export type Note = `${keyof typeof LETTERS}${1 | 2 | 3 | 4 | 5 | 6 | 7}`;

/** A frequency in hertz, or a note. Music and tuned sounds share the scale D F G A C. */
export type Pitch = number | Note;

/** A pitch, or several to slide through at an even pace. */
export type Glide = Pitch | [Pitch, Pitch, ...Pitch[]];

export function isNote(text: string): text is Note {
  return /^[A-G][1-7]$/.test(text);
}

export function ratioOf(semitones: number): number {
  return 2 ** (semitones / 12);
}

export function hzOf(pitch: Pitch): number {
  if (typeof pitch === 'number') return pitch;
  const letter = LETTERS[pitch.charAt(0) as keyof typeof LETTERS];
  return A4.hz * ratioOf(letter + 12 * Number(pitch.charAt(1)) - A4.semitones);
}

/** The frequency at each moment of a glide that lasts `seconds`. */
export function follow(glide: Glide, seconds: number): (time: number) => number {
  const stops = [glide].flat().map(hzOf);
  return (time) => {
    const place = (time / seconds) * (stops.length - 1);
    const from = stops[Math.floor(place)] ?? 0;
    const to = stops[Math.ceil(place)] ?? from;
    return from * (to / from) ** (place % 1);
  };
}

/** Semitones away from a note's pitch, at each moment of the note. */
export type Bend = (time: number) => number;
