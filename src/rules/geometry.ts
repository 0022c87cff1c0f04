export interface Point {
  x: number;
  y: number;
}

export interface Size {
  w: number;
  h: number;
}

/** `x` and `y` are the top left corner. */
export interface Rect extends Point, Size {}

export type Facing = -1 | 1;

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** Moves `value` toward `goal` by at most `step`. */
export function approach(value: number, goal: number, step: number): number {
  return value + clamp(goal - value, -step, step);
}

export function lengthOf(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

/** So many kinds of thing are points that reading one is slow here. The busiest loops pass bare numbers. */
export function distance(a: Point, b: Point): number {
  return lengthOf(a.x - b.x, a.y - b.y);
}

/** 0 from inside it. */
export function distanceToRect(point: Point, { x, y, w, h }: Rect): number {
  return distance(point, { x: clamp(point.x, x, x + w), y: clamp(point.y, y, y + h) });
}

/** A vector of the given length that points from `from` to `to`; along +x if they coincide. */
export function toward(from: Point, to: Point, length: number): Point {
  const apart = distance(from, to);
  if (apart === 0) return { x: length, y: 0 };
  return { x: ((to.x - from.x) / apart) * length, y: ((to.y - from.y) / apart) * length };
}

export function sideOf(from: Point, to: Point): Facing {
  return to.x < from.x ? -1 : 1;
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

export function containsAt(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x <= rect.x + rect.w && y >= rect.y && y <= rect.y + rect.h;
}

export function contains(rect: Rect, point: Point): boolean {
  return containsAt(rect, point.x, point.y);
}

/** Grows a rectangle on every side; a negative margin shrinks it. */
export function inflate(rect: Rect, margin: number): Rect {
  return { x: rect.x - margin, y: rect.y - margin, w: rect.w + 2 * margin, h: rect.h + 2 * margin };
}

export function union(a: Rect, b: Rect): Rect {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return { x, y, w: Math.max(a.x + a.w, b.x + b.w) - x, h: Math.max(a.y + a.h, b.y + b.h) - y };
}

export function centreOf(rect: Rect): Point {
  return { x: rect.x + rect.w / 2, y: rect.y + rect.h / 2 };
}

export function boxAround(centre: Point, size: Size): Rect {
  return { x: centre.x - size.w / 2, y: centre.y - size.h / 2, w: size.w, h: size.h };
}

/** The box of something that stands with its feet at `feet`. */
export function boxOnFeet(feet: Point, size: Size): Rect {
  return { x: feet.x - size.w / 2, y: feet.y - size.h, w: size.w, h: size.h };
}

/** The point `progress` (0 to 1) along a throw that rises `height` above the straight line. */
export function alongArc(from: Point, to: Point, height: number, progress: number): Point {
  return {
    x: from.x + (to.x - from.x) * progress,
    y: from.y + (to.y - from.y) * progress - 4 * height * progress * (1 - progress),
  };
}

/** The item with the lowest score; the first of equals. */
export function minBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (value < lowest) {
      best = item;
      lowest = value;
    }
  }
  return best;
}
