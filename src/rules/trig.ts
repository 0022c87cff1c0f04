import type { Point } from './geometry.ts';

/** Sine of an angle in whole turns. A polynomial, because engines disagree on the last bit of `Math.sin`. */
export function sinTurns(turns: number): number {
  let folded = turns - Math.round(turns);
  if (folded > 0.25) folded = 0.5 - folded;
  if (folded < -0.25) folded = -0.5 - folded;
  const x = folded * 2 * Math.PI;
  const xx = x * x;
  return x * (1 - (xx / 6) * (1 - (xx / 20) * (1 - (xx / 42) * (1 - (xx / 72) * (1 - xx / 110)))));
}

export function cosTurns(turns: number): number {
  return sinTurns(turns + 0.25);
}

/** Turned clockwise on the screen, where y is down. */
export function rotated({ x, y }: Point, turns: number): Point {
  const sin = sinTurns(turns);
  const cos = cosTurns(turns);
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
