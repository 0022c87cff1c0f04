import { imageOf, type Raster } from './raster.ts';

const CHANNELS = 4;
const ALPHA = 3;
/** Where alpha changes by more than `steep` from one texel to the next, it is rounded to a multiple of `step`. */
const EDGE = { steep: 40, step: 51 };
/** A backdrop is enlarged on most screens, and its sky is one long gradient. All else is shown smaller than it is baked. */
const QUALITY = { backdrop: 88, other: 76 };

/** WebP keeps alpha exactly, and the soft edges of outlines would be half of a file. Glows are left smooth. */
function withCoarseEdges(raster: Raster): Raster {
  const { pixels: exact, width } = raster;
  const pixels = Buffer.from(exact);
  const row = width * CHANNELS;
  for (let at = row + ALPHA; at < exact.length - row; at += CHANNELS) {
    const alpha = exact[at] ?? 0;
    if (alpha === 0 || alpha === 0xff) continue;
    const across = Math.abs((exact[at - CHANNELS] ?? 0) - (exact[at + CHANNELS] ?? 0));
    const down = Math.abs((exact[at - row] ?? 0) - (exact[at + row] ?? 0));
    if (Math.max(across, down) > EDGE.steep) pixels[at] = Math.round(alpha / EDGE.step) * EDGE.step;
  }
  return { ...raster, pixels };
}

export function encodeWebp(name: string, raster: Raster): Promise<Buffer> {
  const quality = name.includes('/backdrop/') ? QUALITY.backdrop : QUALITY.other;
  return imageOf(withCoarseEdges(raster)).webp({ quality, smartSubsample: true, effort: 4 }).toBuffer();
}
