import { MaxRectsPacker } from 'maxrects-packer/dist/maxrects-packer.mjs';
import { EXTRUSION, PAGE_SIZE } from '../../../src/packs/art/plan.ts';
import type { Cut, Sheet } from '../../../src/platform/art.ts';
import { contentHash } from '../cache.ts';
import type { Image, Sprite } from './pieces.ts';
import type { Raster } from './raster.ts';

const BYTES_PER_TEXEL = 4;

interface Placement {
  x: number;
  y: number;
  data: Sprite;
}

export function checkFitsPage({ box: { width, height } }: Sprite): void {
  if (Math.max(width, height) + 2 * EXTRUSION > PAGE_SIZE) {
    throw new Error(`${width}x${height} texels do not fit a ${PAGE_SIZE} page; lower its data-density`);
  }
}

function stamp(page: Raster, { x, y }: Placement, raster: Raster): void {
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

function cutOf({ x, y, data: { box, pivot } }: Placement): Cut {
  const { width, height, left, top, density } = box;
  return [x + EXTRUSION, y + EXTRUSION, width, height, pivot.x * density - left, pivot.y * density - top];
}

async function renderPage(width: number, height: number, placements: Placement[]): Promise<Raster> {
  const page = { pixels: Buffer.alloc(width * height * BYTES_PER_TEXEL), left: 0, top: 0, width, height, density: 1 };
  await Promise.all(placements.map(async (placement) => stamp(page, placement, await placement.data.render())));
  return page;
}

/** Pages are powers of two, so they can have mipmaps. They are laid out from sizes alone. */
export function packPages(sprites: Sprite[]): (Image & Pick<Sheet, 'cuts'>)[] {
  const packer = new MaxRectsPacker(PAGE_SIZE, PAGE_SIZE, 0, { smart: true, pot: true });
  const longSide = ({ box }: Sprite) => Math.max(box.width, box.height);
  for (const sprite of sprites.toSorted((a, b) => longSide(b) - longSide(a))) {
    packer.add(sprite.box.width + 2 * EXTRUSION, sprite.box.height + 2 * EXTRUSION, sprite);
  }
  return packer.bins.map(({ width, height, rects }) => {
    const placements: Placement[] = rects;
    const cuts = Object.fromEntries(placements.map((placement) => [placement.data.name, cutOf(placement)]));
    const hash = contentHash(JSON.stringify([width, height, cuts]), ...placements.map(({ data }) => data.hash));
    return { cuts, hash, render: () => renderPage(width, height, placements) };
  });
}
