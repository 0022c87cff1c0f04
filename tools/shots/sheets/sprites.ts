import { clamp } from '../../../src/rules/geometry.ts';
import type { Drawing } from './drawings.ts';
import type { Cell } from './sheet.ts';

const FIT = { smallestPx: 40, largestPx: 140, marginPx: 3 };

function cellOf(name: string, { w, h, origin }: Drawing): Cell {
  const longest = Math.max(w, h);
  const scale = clamp(longest, FIT.smallestPx, FIT.largestPx) / longest;
  const at = { x: FIT.marginPx + origin.x * w * scale, y: FIT.marginPx + origin.y * h * scale };
  const size = { w: w * scale + 2 * FIT.marginPx, h: h * scale + 2 * FIT.marginPx };
  return { ...size, label: name, paint: (pen) => pen.draw({ name, ...at, scale }) };
}

/** The drawings in these folders, a group for each, the lowest first so that the lines are even. */
export function spriteCells(
  drawings: Map<string, Drawing>,
  wanted: (folder: string) => boolean = () => true,
): Cell[][] {
  const cells = [...drawings].map(([name, drawing]) => cellOf(name, drawing));
  const folderOf = ({ label }: Cell): string => label.slice(0, label.indexOf('/'));
  const byHeight = (a: Cell, b: Cell): number => Math.round(a.h - b.h) || a.label.localeCompare(b.label);
  const folders = [...new Set(cells.map(folderOf))].filter(wanted).sort();
  return folders.map((folder) => cells.filter((cell) => folderOf(cell) === folder).sort(byHeight));
}
