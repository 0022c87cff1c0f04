/** Lays sounds end to end for one file, and says where each will be once it is decoded. */
import type { Span } from '../../../src/platform/audio/manifest.ts';
import { SAMPLE_RATE, type Signal, samples } from './synth/signal.ts';

/** The silence that encoding and decoding put before the first sample. */
export const CODEC_DELAY = 1105;
const MARGIN = { silent: samples(0.04), wrapped: samples(0.25) };
/** An effect's span opens this early, so that a decoder with less delay does not cut into its attack. */
const LEAD_IN = samples(0.005);

export interface Layout {
  track: Signal;
  spans: Record<string, Span>;
}

function msOf(sampleCount: number): number {
  return (sampleCount * 1000) / SAMPLE_RATE;
}

function layOut(signals: Record<string, Signal>, kind: keyof typeof MARGIN): Layout {
  const margin = MARGIN[kind];
  const lead = kind === 'silent' ? LEAD_IN : 0;
  const track = new Float32Array(Object.values(signals).reduce((sum, { length }) => sum + length + 2 * margin, 0));
  const spans: Layout['spans'] = {};
  let start = margin;
  for (const [name, signal] of Object.entries(signals)) {
    track.set(signal, start);
    if (kind === 'wrapped') {
      track.set(signal.subarray(-margin), start - margin);
      track.set(signal.subarray(0, margin), start + signal.length);
    }
    spans[name] = [msOf(start + CODEC_DELAY - lead), msOf(signal.length + lead)];
    start += signal.length + 2 * margin;
  }
  return { track, spans };
}

/** Silence between effects keeps the encoder from smearing one into the next. */
export function layOutEffects(effects: Record<string, Signal>): Layout {
  return layOut(effects, 'silent');
}

/** Each loop stands between its own end and its own start, so it stays seamless whatever a decoder's delay. */
export function layOutLoops(loops: Record<string, Signal>): Layout {
  return layOut(loops, 'wrapped');
}
