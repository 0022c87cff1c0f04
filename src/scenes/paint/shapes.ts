import type { Side } from '../../content/index.ts';
import { distance, type Point, type Rect, type Size } from '../../rules/geometry.ts';
import type { Stamp } from './pen.ts';

/** The sizes at which these drawings are baked. */
const FILL_PX = 8;
const GLOW_PX = 128;

export function fill({ x, y, w, h }: Rect, tint: number, alpha = 1, turn = 0): Stamp {
  return { name: 'fx/fill', x, y, scaleX: w / FILL_PX, scaleY: h / FILL_PX, tint, alpha, turn };
}

/** How the drawing, which is strongest along its top, is laid and turned for each side. */
const AREAS: Record<Side, (area: Rect) => Rect> = {
  top: (area) => area,
  bottom: ({ x, y, w, h }) => ({ x, y: y + h, w, h: -h }),
  left: ({ x, y, w, h }) => ({ x, y: y + h, w: h, h: w }),
  right: ({ x, y, w, h }) => ({ x: x + w, y, w: h, h: w }),
};
const TURNS: Record<Side, number> = { top: 0, bottom: 0, left: -Math.PI / 2, right: Math.PI / 2 };

/** A wash that is strongest along one side and gone at the other. */
export function fade(area: Rect, tint: number, alpha: number, strongest: Side): Stamp {
  const stamp = fill(AREAS[strongest](area), tint, alpha, TURNS[strongest]);
  stamp.name = 'fx/fade';
  return stamp;
}

export function glow({ x, y }: Point, { w, h }: Size, tint: number, alpha: number): Stamp {
  return { name: 'fx/glow', x, y, scaleX: w / GLOW_PX, scaleY: h / GLOW_PX, tint, alpha };
}

export function line(from: Point, to: Point, thickPx: number, tint: number): Stamp {
  const turn = Math.atan2(to.y - from.y, to.x - from.x);
  return fill({ x: from.x, y: from.y, w: distance(from, to), h: thickPx }, tint, 1, turn);
}

/** What two rectangles share; of no size if they are apart. */
export function intersection(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const w = Math.min(a.x + a.w, b.x + b.w) - x;
  const h = Math.min(a.y + a.h, b.y + b.h) - y;
  return { x, y, w: Math.max(0, w), h: Math.max(0, h) };
}
