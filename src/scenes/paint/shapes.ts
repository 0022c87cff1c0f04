import type { Side } from '../../content/index.ts';
import type { Point, Rect, Size } from '../../rules/geometry.ts';
import type { Corners, Stamp } from './pen.ts';

/** The sizes at which these drawings are baked. */
const FILL_PX = 8;
const GLOW_PX = 128;

const FADES: Record<Side, Corners> = {
  top: [1, 1, 0, 0],
  bottom: [0, 0, 1, 1],
  left: [1, 0, 1, 0],
  right: [0, 1, 0, 1],
};

export function fill({ x, y, w, h }: Rect, tint: number, alpha = 1): Stamp {
  return { name: 'fx/fill', x, y, scaleX: w / FILL_PX, scaleY: h / FILL_PX, tint, alpha };
}

/** A wash that is strongest along one side and gone at the other. */
export function fade(rect: Rect, tint: number, alpha: number, strongest: Side): Stamp {
  return { ...fill(rect, tint, alpha), alphas: FADES[strongest] };
}

export function glow({ x, y }: Point, { w, h }: Size, tint: number, alpha: number): Stamp {
  return { name: 'fx/glow', x, y, scaleX: w / GLOW_PX, scaleY: h / GLOW_PX, tint, alpha };
}

/** What two rectangles share; of no size if they are apart. */
export function intersection(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const w = Math.min(a.x + a.w, b.x + b.w) - x;
  const h = Math.min(a.y + a.h, b.y + b.h) - y;
  return { x, y, w: Math.max(0, w), h: Math.max(0, h) };
}
