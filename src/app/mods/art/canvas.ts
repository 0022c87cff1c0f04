/** Pixels from SVG, by the browser. An SVG that is shown as an image runs no script and fetches nothing. */

import type { Drawing } from '../../../packs/art/drawing.ts';
import { SILHOUETTE_REACH } from '../../../packs/art/plan.ts';
import { type Box, UNITS_PER_PX } from '../../../packs/art/svg.ts';

/** `x` and `y` are texels from the drawing's (0, 0). */
export interface Raster {
  canvas: OffscreenCanvas;
  x: number;
  y: number;
}

const SILHOUETTE_STAMPS = 16;

export function blank(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('the browser has no memory left to draw it');
  return context;
}

export async function pngOf(canvas: OffscreenCanvas): Promise<ArrayBuffer> {
  return (await canvas.convertToBlob()).arrayBuffer();
}

/** Renders the texels of `box`, less the groups whose ids are `hidden`. */
export async function rasterise(
  { markup }: Drawing,
  box: Box,
  density: number,
  hidden: string[] = [],
): Promise<Raster> {
  const { x, y, width, height } = box;
  const viewBox = [x, y, width, height].map((texels) => (texels * UNITS_PER_PX) / density).join(' ');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${viewBox}"
    stroke-linecap="round" stroke-linejoin="round"><style>${hidden.map((id) => `#${id}{display:none!important}`).join('')}</style>${markup}</svg>`;
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' })) });
  try {
    await image.decode();
    const context = blank(width, height);
    context.drawImage(image, 0, 0);
    return { canvas: context.canvas, x, y };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Without its clear margin; null if all is clear. */
export function trimmed({ canvas, x, y }: Raster): Raster | null {
  const { width, height } = canvas;
  const texels = new Uint32Array(
    canvas.getContext('2d')?.getImageData(0, 0, width, height).data.buffer ?? new ArrayBuffer(0),
  );
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let index = 0; index < texels.length; index++) {
    if (texels[index] === 0) continue;
    bottom = Math.floor(index / width);
    top = Math.min(top, bottom);
    left = Math.min(left, index % width);
    right = Math.max(right, index % width);
  }
  if (right < 0) return null;
  const context = blank(right - left + 1, bottom - top + 1);
  context.drawImage(canvas, -left, -top);
  return { canvas: context.canvas, x: x + left, y: y + top };
}

/** A fattened white copy, to be tinted as a halo or a warning edge. */
export function silhouetteOf({ canvas, x, y }: Raster, density: number): Raster {
  const margin = Math.ceil(SILHOUETTE_REACH * density);
  const context = blank(canvas.width + 2 * margin, canvas.height + 2 * margin);
  context.drawImage(canvas, margin, margin);
  for (let stamp = 0; stamp < SILHOUETTE_STAMPS; stamp++) {
    const angle = (2 * Math.PI * stamp) / SILHOUETTE_STAMPS;
    context.drawImage(canvas, margin * (1 + 0.75 * Math.cos(angle)), margin * (1 + 0.75 * Math.sin(angle)));
  }
  context.globalCompositeOperation = 'source-in';
  context.fillStyle = '#fff';
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  return { canvas: context.canvas, x: x - margin, y: y - margin };
}

/** The middle of a card's picture, 40 × 35 px at two texels to each. */
export function miniatureOf({ canvas }: Raster): Raster {
  const context = blank(80, 70);
  const width = (70 * canvas.width) / canvas.height;
  context.imageSmoothingQuality = 'high';
  context.drawImage(canvas, (80 - width) / 2, 0, width, 70);
  return { canvas: context.canvas, x: -40, y: -35 };
}
