import sharp from 'sharp';
import { expect, test } from 'vitest';
import { encodeLoop } from './encode.ts';

const SIZE = { w: 32, h: 16 };

function greyFrame(level: number): Promise<Buffer> {
  const background = { r: level, g: level, b: level };
  return sharp({ create: { width: SIZE.w, height: SIZE.h, channels: 3, background } })
    .png()
    .toBuffer();
}

test('a slow fade is kept in every frame of a loop', async () => {
  const levels = [100, 104, 108, 112];
  const loop = await encodeLoop(await Promise.all(levels.map(greyFrame)), SIZE, 50, 10_000);
  expect(await sharp(loop).metadata()).toMatchObject({ pages: 4, loop: 0, delay: [50, 50, 50, 50] });
  for (const [page, level] of levels.entries()) {
    const [red] = await sharp(loop, { page }).raw().toBuffer();
    expect(Math.abs(red - level)).toBeLessThan(2);
  }
});

test('a loop that cannot fit says what to do', async () => {
  await expect(encodeLoop([await greyFrame(0)], SIZE, 50, 10)).rejects.toThrow('Shorten tools/clip/scene.ts');
});
