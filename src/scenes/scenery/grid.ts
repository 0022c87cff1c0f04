import { TILES } from '../../content/index.ts';
import type { Rect } from '../../rules/geometry.ts';
import { TILE, tileOf } from '../../rules/units.ts';

export type Rows = readonly string[];

/** A block of tiles; `right` and `bottom` are just outside it. */
export interface Cells {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function tileAt(rows: Rows, column: number, row: number): string {
  return rows[row]?.[column] ?? TILES.solid;
}

export function isSolid(rows: Rows, column: number, row: number): boolean {
  return tileAt(rows, column, row) === TILES.solid;
}

export function cellsOf({ x, y, w, h }: Rect): Cells {
  return { left: tileOf(x), top: tileOf(y), right: Math.ceil((x + w) / TILE), bottom: Math.ceil((y + h) / TILE) };
}

/** The whole numbers from `from` up to, but not including, `to`. */
export function span(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index);
}
