import sharp, { type Sharp } from 'sharp';
import { ART_URL, type ArtManifest } from '../../../src/platform/art.ts';
import type { Point, Rect } from '../../../src/rules/geometry.ts';
import { WHITE } from '../../../src/scenes/paint/colours.ts';
import type { Stamp } from '../../../src/scenes/paint/pen.ts';
import { span } from '../../../src/scenes/scenery/grid.ts';
import { PAGES_FOLDER } from '../../bake/art/assemble.ts';
import { readManifest } from '../../bake/art/baked.ts';
import { filesIn } from '../../files.ts';

const BAKED = `public/${ART_URL}`;
/** A picture has no size of its own in the manifest. */
const PICTURE_TEXELS_PER_PX = 4;

const CHANNELS = 4;

/** Its size is in logical px, and its origin in shares of that. */
export interface Drawing {
  w: number;
  h: number;
  origin: Point;
  open(): Sharp;
}

export interface Baked {
  art: ArtManifest;
  frames: Map<string, Drawing>;
  pictures: Map<string, Drawing>;
}

/** By rows, since sharp would take in the whole page for each frame. */
function cutOut(page: Buffer, pageWidth: number, { x, y, w, h }: Rect): Sharp {
  const starts = span(y, y + h).map((row) => (row * pageWidth + x) * CHANNELS);
  const rows = starts.map((start) => page.subarray(start, start + w * CHANNELS));
  return sharp(Buffer.concat(rows), { raw: { width: w, height: h, channels: CHANNELS } });
}

async function readFrames(art: ArtManifest): Promise<Map<string, Drawing>> {
  const drawings = new Map<string, Drawing>();
  for (const { file, cuts } of Object.values(art.packs).flat()) {
    if (file.includes('/backdrop/')) continue;
    const page = sharp(BAKED + file).ensureAlpha();
    const { data, info } = await page.raw().toBuffer({ resolveWithObject: true });
    for (const [name, [x, y, w, h, originX, originY]] of Object.entries(cuts)) {
      const { width = 0, height = 0 } = art.frames[name] ?? {};
      const origin = { x: originX / w, y: originY / h };
      drawings.set(name, { w: width, h: height, origin, open: () => cutOut(data, info.width, { x, y, w, h }) });
    }
  }
  return drawings;
}

async function readPictures(): Promise<Map<string, Drawing>> {
  const drawings = new Map<string, Drawing>();
  for (const file of filesIn(BAKED).filter((each) => !each.startsWith(PAGES_FOLDER) && each.endsWith('.webp'))) {
    const { width, height } = await sharp(BAKED + file).metadata();
    const size = { w: width / PICTURE_TEXELS_PER_PX, h: height / PICTURE_TEXELS_PER_PX };
    drawings.set(file.replace('.webp', ''), { ...size, origin: { x: 0, y: 0 }, open: () => sharp(BAKED + file) });
  }
  return drawings;
}

/** What the game itself loads, so that a sheet shows the faults of the bake too. */
export async function readBaked(): Promise<Baked> {
  const art = readManifest();
  return { art, frames: await readFrames(art), pictures: await readPictures() };
}

/** A drawing tinted or flashed as the game would, as a data URL. */
export async function dyed(
  drawing: Drawing,
  { tint = WHITE, flash = 0 }: Pick<Stamp, 'tint' | 'flash'>,
): Promise<string> {
  const gains = [16, 8, 0].map((shift) => (flash > 0 ? 1 - flash : ((tint >> shift) & 0xff) / 0xff));
  const png = await drawing
    .open()
    .linear(
      gains,
      gains.map(() => 0xff * flash),
    )
    .png({ compressionLevel: 1 })
    .toBuffer();
  return `data:image/png;base64,${png.toString('base64')}`;
}
