import { centreOf, type Point, type Rect } from '../../rules/geometry.ts';
import { GOLD } from '../paint/colours.ts';
import type { Picture } from '../paint/picture.ts';

/** Where the line from the middle of a frame to a point outside it crosses the frame. */
export function edgePoint(frame: Rect, outside: Point): Point {
  const middle = centreOf(frame);
  const [dx, dy] = [outside.x - middle.x, outside.y - middle.y];
  const share = Math.min(frame.w / 2 / Math.abs(dx), frame.h / 2 / Math.abs(dy));
  return { x: middle.x + dx * share, y: middle.y + dy * share };
}

/** There, with the turn of an arrow that points at it. */
export function edgeBearing(frame: Rect, outside: Point): Point & { turn: number } {
  const { x, y } = edgePoint(frame, outside);
  return { x, y, turn: Math.atan2(outside.y - y, outside.x - x) };
}

/** The safe part of the screen, less what the HUD takes of each edge. */
export function insideHud({ game }: Picture, { side, top, bottom }: Record<'side' | 'top' | 'bottom', number>): Rect {
  const { safe } = game.viewport;
  return { x: safe.x + side, y: safe.y + top, w: safe.w - 2 * side, h: safe.h - top - bottom };
}

/** From the middle of a pointer's icon to its arrow. */
export const POINTER_PX = 25;

/** An icon on the frame, with an arrow toward what it stands for. */
export function paintPointer({ pen }: Picture, icon: string, frame: Rect, target: Point): void {
  const { x, y, turn } = edgeBearing(frame, target);
  const tip = { x: x + Math.cos(turn) * POINTER_PX, y: y + Math.sin(turn) * POINTER_PX };
  pen.draw({ name: 'fx/arrow', ...tip, turn, scale: 0.8, tint: GOLD });
  pen.draw({ name: icon, x, y, scale: 1.7 });
}
