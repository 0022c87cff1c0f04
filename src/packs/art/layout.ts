import { MaxRectsPacker } from 'maxrects-packer/dist/maxrects-packer.mjs';
import { EXTRUSION, PAGE_SIZE } from './plan.ts';

interface Size {
  width: number;
  height: number;
}

/** Where a sprite's own texels begin. There is room round them for its extruded edge. */
export interface Placement<Sprite> {
  x: number;
  y: number;
  sprite: Sprite;
}

/** Lays sprites out from their sizes alone, in the bake and in the page. Pages are powers of two, so that they can have mipmaps. */
export function layOutPages<Sprite>(
  sprites: readonly Sprite[],
  sizeOf: (sprite: Sprite) => Size,
): (Size & { placements: Placement<Sprite>[] })[] {
  const packer = new MaxRectsPacker(PAGE_SIZE, PAGE_SIZE, 0, { smart: true, pot: true });
  const longSide = (sprite: Sprite): number => Math.max(sizeOf(sprite).width, sizeOf(sprite).height);
  for (const sprite of sprites.toSorted((a, b) => longSide(b) - longSide(a))) {
    const { width, height } = sizeOf(sprite);
    packer.add(width + 2 * EXTRUSION, height + 2 * EXTRUSION, sprite);
  }
  return packer.bins.map(({ width, height, rects }) => ({
    width,
    height,
    placements: rects.map(({ x, y, data }) => ({ x: x + EXTRUSION, y: y + EXTRUSION, sprite: data })),
  }));
}
