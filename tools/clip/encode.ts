import sharp from 'sharp';

const QUALITIES = [70, 58, 46, 34];

/** A looping WebP, at the best quality that fits. */
export async function encodeLoop(frames: Buffer[], frameMs: number, mostBytes: number): Promise<Buffer> {
  const delay = frames.map(() => frameMs);
  for (const quality of QUALITIES) {
    const loop = await sharp(frames, { join: { animated: true } })
      .webp({ quality, delay, loop: 0, effort: 4 })
      .toBuffer();
    if (loop.length <= mostBytes) return loop;
  }
  throw new Error(`${frames.length} frames do not fit in ${mostBytes} bytes. Shorten a scene in tools/clip/scenes.ts.`);
}
