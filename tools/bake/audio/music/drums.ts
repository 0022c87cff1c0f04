import { highDrum, lowDrum } from '../synth/instruments.ts';
import { mix, type Signal } from '../synth/signal.ts';
import { PULSES_PER_BAR } from './score.ts';

const STEPS_PER_BAR = 2 * PULSES_PER_BAR;

/** The janggu's strokes by their spoken names: deong (both heads), kung and deok. Small letters are played lightly. */
const STROKES: Record<string, () => Signal> = {
  D: () => mix(lowDrum('D2', { seconds: 0.55, gain: 0.7 }), highDrum('A4', { gain: 0.7 })),
  K: () => lowDrum('A2', { gain: 0.5 }),
  k: () => lowDrum('A2', { seconds: 0.25, gain: 0.27 }),
  T: () => highDrum('A4'),
  t: () => highDrum('G4', { seconds: 0.08, gain: 0.5 }),
};

export function readDrums(bars: string[], pulseSeconds: number): { at: number; sound: Signal }[] {
  return bars.flatMap((bar, barIndex) => {
    const steps = [...bar.replaceAll(' ', '')];
    const where = `Drum bar ${barIndex + 1}`;
    if (steps.length !== STEPS_PER_BAR) throw new Error(`${where} has ${steps.length} steps, not ${STEPS_PER_BAR}`);
    return steps.flatMap((letter, step) => {
      if (letter === '.') return [];
      const stroke = STROKES[letter];
      if (!stroke) throw new Error(`${where}: "${letter}" is not a stroke`);
      return { at: (barIndex * PULSES_PER_BAR + step / 2) * pulseSeconds, sound: stroke() };
    });
  });
}
