import { layOutPages, type Placement } from '../../../src/packs/art/layout.ts';
import { EXTRUSION, PAGE_SIZE } from '../../../src/packs/art/plan.ts';
import type { Cut, Sheet } from '../../../src/platform/art.ts';
import { contentHash } from '../cache.ts';
import type { Image, Sprite } from './pieces.ts';
import type { Raster } from './raster.ts';

const BYTES_PER_TEXEL = 4;

export function checkFitsPage({ box: { width, height } }: Sprite): void {
  if (Math.max(width, height) + 2 * EXTRUSION > PAGE_SIZE) {
    throw new Error(`${width}x${height} texels do not fit a ${PAGE_SIZE} page; lower its data-density`);
  }
}

function stamp(page: Raster, { x, y }: Placement<Sprite>, raster: Raster): void {
  const rowBytes = raster.width * BYTES_PER_TEXEL;
  const marginBytes = EXTRUSION * BYTES_PER_TEXEL;
  for (let row = -EXTRUSION; row < raster.height + EXTRUSION; row++) {
    const from = Math.min(Math.max(row, 0), raster.height - 1) * rowBytes;
    const texels = raster.pixels.subarray(from, from + rowBytes);
    const to = ((y + row) * page.width + x) * BYTES_PER_TEXEL;
    page.pixels.set(texels, to);
    page.pixels.fill(texels.subarray(0, BYTES_PER_TEXEL), to - marginBytes, to);
    page.pixels.fill(texels.subarray(-BYTES_PER_TEXEL), to + rowBytes, to + rowBytes + marginBytes);
  }
}

function cutOf({ x, y, sprite: { box, pivot } }: Placement<Sprite>): Cut {
  const { width, height, left, top, density } = box;
  return [x, y, width, height, pivot.x * density - left, pivot.y * density - top];
}

async function renderPage(width: number, height: number, placements: Placement<Sprite>[]): Promise<Raster> {
  const page = { pixels: Buffer.alloc(width * height * BYTES_PER_TEXEL), left: 0, top: 0, width, height, density: 1 };
  await Promise.all(placements.map(async (placement) => stamp(page, placement, await placement.sprite.render())));
  return page;
}

/** Nothing is rendered until a page is. */
export function packPages(sprites: Sprite[]): (Image & Pick<Sheet, 'cuts'>)[] {
  return layOutPages(sprites, ({ box }) => box).map(({ width, height, placements }) => {
    const cuts = Object.fromEntries(placements.map((placement) => [placement.sprite.name, cutOf(placement)]));
    const hash = contentHash(JSON.stringify([width, height, cuts]), ...placements.map(({ sprite }) => sprite.hash));
    return { cuts, hash, render: () => renderPage(width, height, placements) };
  });
}
