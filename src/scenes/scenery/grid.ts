import { TILES } from '../../content/index.ts';
import type { LevelMap } from '../../entities/index.ts';
import { clamp, type Rect } from '../../rules/geometry.ts';
import { px, TILE, tileOf } from '../../rules/units.ts';

export type Grid = Pick<LevelMap, 'rows' | 'firstColumn' | 'rooms'>;

/** How high the ground stands west of column 0, where open country ends: more than any jump. */
const CLIFF_ROWS = 8;

/** A block of tiles; `right` and `bottom` are just outside it. */
export interface Cells {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function isOpenCountry({ rooms }: Grid): boolean {
  return rooms.length === 0;
}

/** By world column. Beyond its rows a dungeon is rock, and open country goes on as it was at the edge. */
export function tileAt(grid: Grid, column: number, row: number): string {
  const { rows, firstColumn } = grid;
  if (!isOpenCountry(grid)) return rows[row]?.[column - firstColumn] ?? TILES.solid;
  const line = rows[clamp(column < 0 ? row + CLIFF_ROWS : row, 0, rows.length - 1)] ?? '';
  return line[clamp(column - firstColumn, 0, line.length - 1)] ?? TILES.solid;
}

/** The highest solid row of a column in open country. */
export function groundRow(grid: Grid, column: number): number {
  return grid.rows.findIndex((_, row) => isSolid(grid, column, row));
}

export function isSolid(grid: Grid, column: number, row: number): boolean {
  return tileAt(grid, column, row) === TILES.solid;
}

export function cellsOf({ x, y, w, h }: Rect): Cells {
  return { left: tileOf(x), top: tileOf(y), right: Math.ceil((x + w) / TILE), bottom: Math.ceil((y + h) / TILE) };
}

export function areaOf({ left, top, right, bottom }: Cells): Rect {
  return { x: px(left), y: px(top), w: px(right - left), h: px(bottom - top) };
}

/** How much of a block is not rock, from 0 to 1. */
export function airShare(grid: Grid, { left, top, right, bottom }: Cells): number {
  let open = 0;
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) open += Number(!isSolid(grid, column, row));
  }
  return open && open / ((right - left) * (bottom - top));
}

/** The whole numbers from `from` up to, but not including, `to`. */
export function span(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index);
}
