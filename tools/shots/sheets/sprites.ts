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

/** Every drawing, a group for each folder. */
export function spriteCells(drawings: Map<string, Drawing>): Cell[][] {
  const sorted = [...drawings].sort(([a], [b]) => a.localeCompare(b));
  const folders = new Set(sorted.map(([name]) => name.split('/')[0]));
  return [...folders].map((folder) =>
    sorted.filter(([name]) => name.startsWith(`${folder}/`)).map(([name, drawing]) => cellOf(name, drawing)),
  );
}
