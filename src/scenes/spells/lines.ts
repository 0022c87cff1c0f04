import { alongArc, distance, type Point } from '../../rules/geometry.ts';
import { span } from '../scenery/grid.ts';

/** A straight stretch: where it starts, the way it points and how long it is. */
export interface Piece extends Point {
  turn: number;
  length: number;
}

export function pieceBetween(from: Point, to: Point): Piece {
  return { x: from.x, y: from.y, turn: Math.atan2(to.y - from.y, to.x - from.x), length: distance(from, to) };
}

/** A line that sags in the middle, cut into pieces of about `pitch`. */
export function piecesOf(from: Point, to: Point, pitch: number, sagPx = 0): Piece[] {
  const count = Math.max(1, Math.round(distance(from, to) / pitch));
  const knot = (index: number): Point => alongArc(from, to, -sagPx, index / count);
  return span(0, count).map((index) => pieceBetween(knot(index), knot(index + 1)));
}

export function around({ x, y }: Point, radius: number, turn: number): Point {
  return { x: x + radius * Math.cos(turn), y: y + radius * Math.sin(turn) };
}
