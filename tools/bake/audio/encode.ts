import { createMp3Encoder, createOggEncoder } from 'wasm-media-encoders';
import { CODEC_DELAY } from './sprite.ts';
import { SAMPLE_RATE, type Signal } from './synth/signal.ts';

const MONO = { channels: 1, bitrate: 64 } as const;
const STEREO = { channels: 2, bitrate: 96 } as const;
/** From -1 to 10. It is what keeps the whole game within its download budget. The effects, in mono, have sharper attacks. */
const VORBIS_QUALITY = { mono: 0, stereo: -1 };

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

/** Ogg Vorbis, at about half the size. It is given the delay that MP3 has, so one set of spans fits both. */
export async function encodeOgg(channels: Signal[]): Promise<Buffer> {
  const encoder = await createOggEncoder();
  const isMono = channels.length === 1;
  encoder.configure({
    channels: isMono ? 1 : 2,
    sampleRate: SAMPLE_RATE,
    vbrQuality: isMono ? VORBIS_QUALITY.mono : VORBIS_QUALITY.stereo,
    oggSerialNo: 0,
  });
  const parts = [Buffer.from(encoder.encode(channels.map(() => new Float32Array(CODEC_DELAY))))];
  // A second at a time, which keeps the encoder's own buffers small.
  for (let start = 0; start < (channels[0]?.length ?? 0); start += SAMPLE_RATE) {
    parts.push(Buffer.from(encoder.encode(channels.map((channel) => channel.subarray(start, start + SAMPLE_RATE)))));
  }
  return Buffer.concat([...parts, encoder.finalize()]);
}
