import { centreOf, type Point, type Rect } from '../../rules/geometry.ts';

/** Where the line from the middle of a frame to a point outside it crosses the frame. */
export function edgePoint(frame: Rect, outside: Point): Point {
  const middle = centreOf(frame);
  const [dx, dy] = [outside.x - middle.x, outside.y - middle.y];
  const share = Math.min(frame.w / 2 / Math.abs(dx), frame.h / 2 / Math.abs(dy));
  return { x: middle.x + dx * share, y: middle.y + dy * share };
}
