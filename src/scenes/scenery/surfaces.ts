import { TILES } from '../../content/index.ts';
import { type Cells, type Grid, isSolid, span, tileAt } from './grid.ts';

/** A run of tiles along one row; `to` is just past its end. */
export interface Stretch {
  row: number;
  from: number;
  to: number;
}

function stretches(cells: Cells, holds: (column: number, row: number) => boolean): Stretch[] {
  const found: Stretch[] = [];
  for (const row of span(cells.top, cells.bottom)) {
    for (const column of span(cells.left, cells.right)) {
      if (!holds(column, row)) continue;
      const last = found.at(-1);
      if (last?.row === row && last.to === column) last.to++;
      else found.push({ row, from: column, to: column + 1 });
    }
  }
  return found;
}

/** Air with rock under it (1) or over it (−1). */
export function airAgainstRock(grid: Grid, cells: Cells, side: 1 | -1): Stretch[] {
  return stretches(
    cells,
    (column, row) => tileAt(grid, column, row) === TILES.air && isSolid(grid, column, row + side),
  );
}

export function platforms(grid: Grid, cells: Cells): Stretch[] {
  return stretches(cells, (column, row) => tileAt(grid, column, row) === TILES.platform);
}

/** The rows of the highest open tile in a column, and of the rock under its lowest. */
export function ceilingAndFloor(grid: Grid, cells: Cells, column: number): { ceiling: number; floor: number } {
  const open = span(cells.top, cells.bottom).filter((row) => !isSolid(grid, column, row));
  return { ceiling: open[0] ?? cells.top, floor: (open.at(-1) ?? cells.bottom - 1) + 1 };
}

/** The row of the floor that most of a room stands on. */
export function mainFloor(grid: Grid, cells: Cells): number {
  const floors = span(cells.left, cells.right).map((column) => ceilingAndFloor(grid, cells, column).floor);
  return floors.toSorted((a, b) => a - b)[Math.floor(floors.length / 2)] ?? cells.bottom;
}
