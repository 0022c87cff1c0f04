import type { Point } from '../../rules/geometry.ts';
import type { Pen } from '../paint/pen.ts';

/** `fx/reach_arc` is one of this many parts of a circle of this radius. In parts, little that is clear gets drawn. */
const ARC = { count: 20, radiusPx: 192 };

/** The bell's circle of gold. */
export function paintCircle(pen: Pen, { x, y }: Point, radiusPx: number, turned: number): void {
  const scale = radiusPx / ARC.radiusPx;
  for (let arc = 0; arc < ARC.count; arc++) {
    const turn = turned + (2 * Math.PI * arc) / ARC.count;
    pen.draw({ name: 'fx/reach_arc', x: x + radiusPx * Math.sin(turn), y: y - radiusPx * Math.cos(turn), turn, scale });
  }
}
