import { createRequire } from 'node:module';
import type * as MaxRects from 'maxrects-packer';
import type { Sprite } from './pieces.ts';
import { imageOf, type Raster } from './raster.ts';

const { MaxRectsPacker }: typeof MaxRects = createRequire(import.meta.url)('maxrects-packer');

const PAGE_SIZE = 2048;
/** Edge texels are repeated this far, so that tiles show no seam even two mipmap levels down. */
const EXTRUSION = 4;
const BYTES_PER_TEXEL = 4;

interface Placement {
  x: number;
  y: number;
  data: Sprite;
}

export function checkFitsPage({ raster: { width, height } }: Sprite): void {
  if (Math.max(width, height) + 2 * EXTRUSION > PAGE_SIZE) {
    throw new Error(`${width}x${height} texels do not fit a ${PAGE_SIZE} page; lower its data-density`);
  }
}

function stamp(page: Raster, { x, y, data: { raster } }: Placement): void {
  const rowBytes = raster.width * BYTES_PER_TEXEL;
  const marginBytes = EXTRUSION * BYTES_PER_TEXEL;
  for (let row = -EXTRUSION; row < raster.height + EXTRUSION; row++) {
    const from = Math.min(Math.max(row, 0), raster.height - 1) * rowBytes;
    const texels = raster.pixels.subarray(from, from + rowBytes);
    const to = ((y + EXTRUSION + row) * page.width + x + EXTRUSION) * BYTES_PER_TEXEL;
    page.pixels.set(texels, to);
    page.pixels.fill(texels.subarray(0, BYTES_PER_TEXEL), to - marginBytes, to);
    page.pixels.fill(texels.subarray(-BYTES_PER_TEXEL), to + rowBytes, to + rowBytes + marginBytes);
  }
}

function describeFrame({ x, y, data: { name, raster, pivot } }: Placement) {
  return {
    filename: name,
    frame: { x: x + EXTRUSION, y: y + EXTRUSION, w: raster.width, h: raster.height },
    pivot: {
      x: (pivot.x * raster.density - raster.left) / raster.width,
      y: (pivot.y * raster.density - raster.top) / raster.height,
    },
  };
}

/** Packs a Phaser multiatlas, and returns its files by name. Pages are powers of two, so they can have mipmaps. */
export async function packAtlas(sprites: Sprite[]): Promise<Record<string, Buffer>> {
  const packer = new MaxRectsPacker(PAGE_SIZE, PAGE_SIZE, 0, { smart: true, pot: true });
  const longSide = ({ raster }: Sprite) => Math.max(raster.width, raster.height);
  for (const sprite of sprites.toSorted((a, b) => longSide(b) - longSide(a))) {
    packer.add(sprite.raster.width + 2 * EXTRUSION, sprite.raster.height + 2 * EXTRUSION, sprite);
  }
  const pages = await Promise.all(
    packer.bins.map(async ({ width, height, rects }, index) => {
      const pixels = Buffer.alloc(width * height * BYTES_PER_TEXEL);
      const page = { pixels, left: 0, top: 0, width, height, density: 1 };
      for (const placement of rects) stamp(page, placement);
      return {
        texture: { image: `atlas-${index}.webp`, size: { w: width, h: height }, frames: rects.map(describeFrame) },
        bytes: await imageOf(page).webp({ lossless: true, effort: 1, quality: 20 }).toBuffer(),
      };
    }),
  );
  return {
    ...Object.fromEntries(pages.map(({ texture, bytes }) => [texture.image, bytes])),
    'atlas.json': Buffer.from(JSON.stringify({ textures: pages.map(({ texture }) => texture) })),
  };
}
