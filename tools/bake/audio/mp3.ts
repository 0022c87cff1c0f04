import { createMp3Encoder } from 'wasm-media-encoders';
import { SAMPLE_RATE, type Signal } from './synth/signal.ts';

const MONO = { channels: 1, bitrate: 64 } as const;
const STEREO = { channels: 2, bitrate: 96 } as const;

/** MP3 is the one compressed format that every browser decodes. */
export async function encodeMp3(channels: Signal[]): Promise<Buffer> {
  const encoder = await createMp3Encoder();
  encoder.configure({
    ...(channels.length === 1 ? MONO : STEREO),
    sampleRate: SAMPLE_RATE,
    outputSampleRate: SAMPLE_RATE,
  });
  // The encoder reuses its buffer, so the first part is copied before the second is asked for.
  return Buffer.concat([Buffer.from(encoder.encode(channels)), encoder.finalize()]);
}
