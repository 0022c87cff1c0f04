/** Short figures that several recipes share. */
import { chime, scatter, wood } from '../synth/instruments.ts';
import type { Note } from '../synth/pitch.ts';
import { mix, type Signal, series } from '../synth/signal.ts';
import { pluck } from '../synth/sources.ts';

export function chimes(step: number, notes: Note[], gain = 1): Signal {
  return series(
    step,
    notes.map((note) => chime(note, { gain })),
  );
}

export function strum(step: number, notes: Note[], gain = 1): Signal {
  return series(
    step,
    notes.map((note) => pluck(note, { seconds: 0.9, gain })),
  );
}

/** A die that bounces to rest in half a second. */
export function dice(): Signal {
  return scatter([0, 0.13, 0.23, 0.31, 0.37, 0.415, 0.45, 0.475], 1050, (hz) =>
    mix(wood(hz, { seconds: 0.035 }), wood(330, { seconds: 0.05, gain: 0.4 })),
  );
}
