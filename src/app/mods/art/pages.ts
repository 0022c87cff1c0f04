import { MaxRectsPacker } from 'maxrects-packer/dist/maxrects-packer.mjs';
import { EXTRUSION, PAGE_SIZE } from '../../../packs/art/plan.ts';
import type { Cut } from '../../../platform/art.ts';
import type { Point } from '../../../rules/geometry.ts';
import { blank, type Raster } from './canvas.ts';

export interface Sprite extends Raster {
  name: string;
  /** In texels from the drawing's (0, 0). */
  pivot: Point;
}

function stamp(page: OffscreenCanvasRenderingContext2D, canvas: OffscreenCanvas, x: number, y: number): void {
  // For each of the two edges and the middle: where it is read, how much, where it goes, and how much.
  const bands = (size: number, at: number): [number, number, number, number][] => [
    [0, 1, at - EXTRUSION, EXTRUSION],
    [0, size, at, size],
    [size - 1, 1, at + size, EXTRUSION],
  ];
  for (const [fromX, fromW, toX, toW] of bands(canvas.width, x)) {
    for (const [fromY, fromH, toY, toH] of bands(canvas.height, y)) {
      page.drawImage(canvas, fromX, fromY, fromW, fromH, toX, toY, toW, toH);
    }
  }
}

/** Pages are powers of two, so that they can have mipmaps, as the baked ones do. */
export function pagesOf(sprites: readonly Sprite[]): { canvas: OffscreenCanvas; cuts: Record<string, Cut> }[] {
  const packer = new MaxRectsPacker(PAGE_SIZE, PAGE_SIZE, 0, { smart: true, pot: true });
  const longSide = ({ canvas }: Sprite): number => Math.max(canvas.width, canvas.height);
  for (const sprite of sprites.toSorted((a, b) => longSide(b) - longSide(a))) {
    packer.add(sprite.canvas.width + 2 * EXTRUSION, sprite.canvas.height + 2 * EXTRUSION, sprite);
  }
  return packer.bins.map(({ width, height, rects }) => {
    const page = blank(width, height);
    page.imageSmoothingEnabled = false;
    const placed: { x: number; y: number; data: Sprite }[] = rects;
    const cuts = placed.map(({ x, y, data }): [string, Cut] => {
      const { name, canvas, pivot } = data;
      stamp(page, canvas, x + EXTRUSION, y + EXTRUSION);
      return [name, [x + EXTRUSION, y + EXTRUSION, canvas.width, canvas.height, pivot.x - data.x, pivot.y - data.y]];
    });
    return { canvas: page.canvas, cuts: Object.fromEntries(cuts) };
  });
}
