import sharp from 'sharp';
import type { Size } from '../../src/rules/geometry.ts';

const QUALITIES = [70, 62, 54, 46];
/** "RIFF", the length and "WEBP". */
const FILE_HEADER_BYTES = 12;
const FLAGS = { animated: 0x02, replacesCanvas: 0x02 };

function littleEndian(bytes: number, ...values: number[]): Buffer {
  const buffer = Buffer.alloc(bytes * values.length);
  for (const [index, value] of values.entries()) buffer.writeUIntLE(value, bytes * index, bytes);
  return buffer;
}

/** Every part here is of even length, so none needs padding. */
function chunk(name: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(name), littleEndian(4, body.length), body]);
}

/**
 * Joins stills into one loop. libwebp's own joiner keeps each block that has nearly not changed, which leaves a
 * patchwork wherever light fades, and sharp cannot switch that off.
 */
function loopOf(stills: Buffer[], { w, h }: Size, frameMs: number): Buffer {
  const place = Buffer.concat([littleEndian(3, 0, 0, w - 1, h - 1, frameMs), Buffer.of(FLAGS.replacesCanvas)]);
  return chunk(
    'RIFF',
    Buffer.from('WEBP'),
    chunk('VP8X', littleEndian(4, FLAGS.animated), littleEndian(3, w - 1, h - 1)),
    // No background colour, and no end to the loop.
    chunk('ANIM', littleEndian(6, 0)),
    ...stills.map((still) => chunk('ANMF', place, still.subarray(FILE_HEADER_BYTES))),
  );
}

/** A looping WebP of whole frames, at the best quality that fits. */
export async function encodeLoop(frames: Buffer[], size: Size, frameMs: number, mostBytes: number): Promise<Buffer> {
  for (const quality of QUALITIES) {
    const stills = frames.map((frame) => sharp(frame).removeAlpha().webp({ quality, smartSubsample: true }).toBuffer());
    const loop = loopOf(await Promise.all(stills), size, frameMs);
    if (loop.length <= mostBytes) return loop;
  }
  throw new Error(`${frames.length} frames do not fit in ${mostBytes} bytes. Shorten tools/clip/scene.ts.`);
}
