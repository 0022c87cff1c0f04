import { boxAround, clamp, type Point, type Rect, type Size, union } from './geometry.ts';

/** A box that hurts for a time, and may move in a straight line. Telegraphs draw zones, and bots step out of them. */
export interface Zone {
  /** Where it is at `from`. */
  box: Rect;
  /** In pixels a tick. */
  velocity: Point;
  /** In ticks from now; negative once it has begun. */
  from: number;
  until: number;
}

const AT_REST: Point = { x: 0, y: 0 };

export function stillZone(box: Rect, from: number, lasts: number): Zone {
  return { box, velocity: AT_REST, from, until: from + lasts };
}

/** A box whose middle goes from one point to another. */
export function movingZone(size: Size, start: Point, end: Point, lasts: number): Zone {
  const share = 1 / Math.max(1, lasts);
  const velocity = { x: (end.x - start.x) * share, y: (end.y - start.y) * share };
  return { box: boxAround(start, size), velocity, from: 0, until: lasts };
}

export function delayZone({ box, velocity, from, until }: Zone, byTicks: number): Zone {
  return { box, velocity, from: from + byTicks, until: until + byTicks };
}

export function boxAt({ box: { x, y, w, h }, velocity, from }: Zone, tick: number): Rect {
  return { x: x + velocity.x * (tick - from), y: y + velocity.y * (tick - from), w, h };
}

/** The bounds of all that it has yet to cross. */
export function areaAhead(zone: Zone): Rect {
  return union(boxAt(zone, clamp(0, zone.from, zone.until)), boxAt(zone, zone.until));
}

export function isStill({ velocity }: Zone): boolean {
  return velocity.x === 0 && velocity.y === 0;
}

/** Along one axis, when something at that speed comes into a span that lies from `near` to `far` of it. */
function entryOf(near: number, far: number, speed: number): number {
  if (speed !== 0) return (speed > 0 ? near : far) / speed;
  return near < 0 && far > 0 ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
}

/** Whether it will be on a box that stays where it is. A slanting line covers much less than its bounds. */
export function crosses({ box, velocity, from, until }: Zone, target: Rect): boolean {
  const left = target.x - box.x - box.w;
  const right = target.x + target.w - box.x;
  const top = target.y - box.y - box.h;
  const bottom = target.y + target.h - box.y;
  const enters = Math.max(0, -from, entryOf(left, right, velocity.x), entryOf(top, bottom, velocity.y));
  // To leave is to enter with time running backwards.
  return enters <= Math.min(until - from, -entryOf(left, right, -velocity.x), -entryOf(top, bottom, -velocity.y));
}

/** Whether a moving zone has left a box wholly behind it, along the axis that it mostly follows. */
export function hasPassed(zone: Zone, target: Rect): boolean {
  const { velocity } = zone;
  const box = boxAt(zone, 0);
  const [axis, length] = Math.abs(velocity.x) >= Math.abs(velocity.y) ? (['x', 'w'] as const) : (['y', 'h'] as const);
  return velocity[axis] > 0 ? box[axis] >= target[axis] + target[length] : box[axis] + box[length] <= target[axis];
}
