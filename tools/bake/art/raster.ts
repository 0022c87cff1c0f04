import sharp, { type Sharp } from 'sharp';
import type { Drawing } from '../../../src/packs/art/drawing.ts';
import { inTexels, SILHOUETTE_REACH } from '../../../src/packs/art/plan.ts';
import { UNITS_PER_PX } from '../../../src/packs/art/svg.ts';

const CHANNELS = 4;
const ALPHA = 3;
/** Room around a part for its outline, in px. */
const FILTER_MARGIN = 4;

/** `left` and `top` are texels from the drawing's (0, 0). */
export interface TexelBox {
  left: number;
  top: number;
  width: number;
  height: number;
  /** Texels per px. */
  density: number;
}

/** Unpremultiplied RGBA, and its place. */
export interface Raster extends TexelBox {
  pixels: Buffer;
}

export function imageOf({ pixels, width, height }: Raster): Sharp {
  return sharp(pixels, { raw: { width, height, channels: CHANNELS } });
}

export function texelBox({ viewBox }: Drawing, density: number): TexelBox {
  const { x, y, width, height } = inTexels(viewBox, density);
  return { left: x, top: y, width, height, density };
}

/** A clear raster that covers a drawing's viewBox. */
export function blankOf(drawing: Drawing, density: number): Raster {
  const box = texelBox(drawing, density);
  return { ...box, pixels: Buffer.alloc(box.width * box.height * CHANNELS) };
}

/** Renders a drawing, less the groups whose ids are `hidden`. */
export async function rasterise(drawing: Drawing, density: number, hidden: string[] = []): Promise<Raster> {
  const { viewBox, markup } = drawing;
  const box = texelBox(drawing, density);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${box.width}" height="${box.height}" preserveAspectRatio="none"
    viewBox="${viewBox.x} ${viewBox.y} ${viewBox.width} ${viewBox.height}" stroke-linecap="round" stroke-linejoin="round">
    <style>${hidden.map((id) => `#${id}{display:none}`).join('')}</style>${markup}</svg>`;
  const pixels = await sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer();
  return { ...box, pixels };
}

/** All but the clear margin; null if all is clear. */
export function drawnBox(raster: Raster): TexelBox | null {
  let [left, top, right, bottom] = [raster.width, raster.height, -1, -1];
  for (let y = 0; y < raster.height; y++) {
    for (let x = 0; x < raster.width; x++) {
      if (raster.pixels[(y * raster.width + x) * CHANNELS + ALPHA] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  if (right < 0) return null;
  const size = { width: right - left + 1, height: bottom - top + 1 };
  return { left: raster.left + left, top: raster.top + top, ...size, density: raster.density };
}

/** Cuts away the clear margin. */
async function trim(raster: Raster, what: string): Promise<Raster> {
  const box = drawnBox(raster);
  if (!box) throw new Error(`${what} draws nothing inside the viewBox`);
  const { left, top, width, height } = box;
  const pixels = await imageOf(raster)
    .extract({ left: left - raster.left, top: top - raster.top, width, height })
    .toBuffer();
  return { ...box, pixels };
}

/** Renders what is not `hidden`, trimmed. Filters cost by the texel, so a plain pass first finds where to run them. */
export async function rasterisePart(
  drawing: Drawing,
  density: number,
  hidden: string[],
  what: string,
): Promise<Raster> {
  const plain = { ...drawing, markup: drawing.markup.replace(/\sfilter="[^"]*"/g, '') };
  const { left, top, width, height } = await trim(await rasterise(plain, 1, hidden), what);
  const viewBox = {
    x: (left - FILTER_MARGIN) * UNITS_PER_PX,
    y: (top - FILTER_MARGIN) * UNITS_PER_PX,
    width: (width + 2 * FILTER_MARGIN) * UNITS_PER_PX,
    height: (height + 2 * FILTER_MARGIN) * UNITS_PER_PX,
  };
  return trim(await rasterise({ ...drawing, viewBox }, density, hidden), what);
}

/** Lays rasters of one drawing over each other, the first at the back. */
export async function stack(rasters: Raster[], density: number): Promise<Raster> {
  const left = Math.min(...rasters.map((raster) => raster.left));
  const top = Math.min(...rasters.map((raster) => raster.top));
  const width = Math.max(...rasters.map((raster) => raster.left + raster.width)) - left;
  const height = Math.max(...rasters.map((raster) => raster.top + raster.height)) - top;
  const pixels = await sharp({ create: { width, height, channels: CHANNELS, background: '#0000' } })
    .composite(
      rasters.map((raster) => ({
        input: raster.pixels,
        raw: { width: raster.width, height: raster.height, channels: CHANNELS },
        left: raster.left - left,
        top: raster.top - top,
      })),
    )
    .raw()
    .toBuffer();
  return { pixels, left, top, width, height, density };
}

/** A fattened, soft-edged white copy, to be tinted as a halo or a warning edge. */
export async function silhouetteOf(raster: Raster): Promise<Raster> {
  const margin = Math.ceil(SILHOUETTE_REACH * raster.density);
  const size = { width: raster.width + 2 * margin, height: raster.height + 2 * margin };
  const blurred = await imageOf(raster)
    .extend({ top: margin, bottom: margin, left: margin, right: margin, background: '#0000' })
    .blur({ sigma: margin / 2.5, minAmplitude: 0.02 })
    .toBuffer();
  const pixels = Buffer.from(
    blurred.map((value, index) => (index % CHANNELS === ALPHA ? Math.min(255, value * 6) : 255)),
  );
  return { ...raster, ...size, pixels, left: raster.left - margin, top: raster.top - margin };
}
