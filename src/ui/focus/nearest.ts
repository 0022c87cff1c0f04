import { centreOf, distance, minBy, type Point, type Rect } from '../../rules/geometry.ts';

/** Something straight ahead beats something nearer that is off to one side. */
const SIDEWAYS_COST = 3;
/** Only enough to settle a tie: from a wide button, the middle one of the row beneath. */
const OFF_CENTRE_COST = 0.001;

function gap(start: number, length: number, otherStart: number, otherLength: number): number {
  return Math.max(0, otherStart - start - length, start - otherStart - otherLength);
}

/** Which of `others` an arrow key leads to from `from`; `heading` is one step along one axis. */
export function nearestToward<Other extends Rect>(from: Rect, heading: Point, others: Other[]): Other | undefined {
  const origin = centreOf(from);
  const ahead = (other: Rect): number =>
    (centreOf(other).x - origin.x) * heading.x + (centreOf(other).y - origin.y) * heading.y;
  const aside = (other: Rect): number =>
    heading.x === 0 ? gap(from.x, from.w, other.x, other.w) : gap(from.y, from.h, other.y, other.h);
  const ownReach = (heading.x === 0 ? from.h : from.w) / 2;
  const onward = others.filter((other) => ahead(other) > ownReach);
  // Where rows are staggered, a button of the next row is nearer than the next of this one.
  const beside = onward.filter(
    (other) => heading.y === 0 && other.y === from.y && gap(from.x, from.w, other.x, other.w) < from.h,
  );
  return minBy(
    beside.length > 0 ? beside : onward,
    (other) => ahead(other) + SIDEWAYS_COST * aside(other) + OFF_CENTRE_COST * distance(origin, centreOf(other)),
  );
}
