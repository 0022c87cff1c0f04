import type { Side } from '../../content/index.ts';
import { distance, type Point, type Rect, type Size } from '../../rules/geometry.ts';
import type { Stamp } from './pen.ts';

/** The sizes at which these drawings are baked. */
const FILL_PX = 8;
const GLOW_PX = 128;

export function fill({ x, y, w, h }: Rect, tint: number, alpha = 1, turn = 0): Stamp {
  return { name: 'fx/fill', x, y, scaleX: w / FILL_PX, scaleY: h / FILL_PX, tint, alpha, turn };
}

/** A wash that is strongest along one side and gone at the other. */
export function fade({ x, y, w, h }: Rect, tint: number, alpha: number, strongest: Side): Stamp {
  const placings = {
    top: () => fill({ x, y, w, h }, tint, alpha),
    bottom: () => fill({ x, y: y + h, w, h: -h }, tint, alpha),
    left: () => fill({ x, y: y + h, w: h, h: w }, tint, alpha, -Math.PI / 2),
    right: () => fill({ x: x + w, y, w: h, h: w }, tint, alpha, Math.PI / 2),
  };
  return Object.assign(placings[strongest](), { name: 'fx/fade' });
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
