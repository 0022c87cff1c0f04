import { layOutPages } from '../../../packs/art/layout.ts';
import { EXTRUSION } from '../../../packs/art/plan.ts';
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

export function pagesOf(sprites: readonly Sprite[]): { canvas: OffscreenCanvas; cuts: Record<string, Cut> }[] {
  return layOutPages(sprites, ({ canvas }) => canvas).map(({ width, height, placements }) => {
    const page = blank(width, height);
    page.imageSmoothingEnabled = false;
    const cuts = placements.map(({ x, y, sprite }): [string, Cut] => {
      const { name, canvas, pivot } = sprite;
      stamp(page, canvas, x, y);
      return [name, [x, y, canvas.width, canvas.height, pivot.x - sprite.x, pivot.y - sprite.y]];
    });
    return { canvas: page.canvas, cuts: Object.fromEntries(cuts) };
  });
}
