import { z } from 'zod';
import type { Point, Size } from '../rules/geometry.ts';
import { amount, count, facing, few, flag, point, signed, speed } from './values.ts';

/** `x` and `y` are the middle of the feet. Speeds are in pixels a second, y down. */
export const bodySchema = point.extend({ vx: speed, vy: speed, grounded: flag });
export type Body = z.infer<typeof bodySchema>;

/** What the movement code remembers between ticks. */
export const legsSchema = z.object({
  coyoteTicks: signed,
  bufferTicks: signed,
  airJumpsLeft: few,
  /** The height at which the jump began, while letting go can still cut it short. */
  jumpFromY: amount.nullable(),
});
export type Legs = z.infer<typeof legsSchema>;

/** What is being asked of a runner this tick. The presses last one tick. */
export const steeringSchema = z.object({
  /** From −1 (left) to 1 (right). */
  move: z.number().min(-1).max(1),
  jumpHeld: flag,
  jumpPressed: flag,
  dropHeld: flag,
  dropPressed: flag,
});
export type Steering = z.infer<typeof steeringSchema>;

/** Anything moved by the hero's movement code: the hero, a leaping monster, a bot's guess. */
export const runnerSchema = z.object({ body: bodySchema, legs: legsSchema });
export type Runner = z.infer<typeof runnerSchema>;

/** A way across a gap, as the steering that makes it from a standstill in the middle of a tile. */
export const moveSchema = z.object({
  start: z.enum(['walk', 'drop', 'tap', 'jump', 'doubleJump']),
  direction: facing,
  /** The ticks between which it steers that way. */
  steerFrom: count,
  steerUntil: count,
});
export type Move = z.infer<typeof moveSchema>;

export function bodyAt({ x, y }: Point): Body {
  return { x, y, vx: 0, vy: 0, grounded: true };
}

export function restedLegs(): Legs {
  return { coyoteTicks: 0, bufferTicks: 0, airJumpsLeft: 0, jumpFromY: null };
}

export function noSteering(): Steering {
  return { move: 0, jumpHeld: false, jumpPressed: false, dropHeld: false, dropPressed: false };
}

/** The middle of something of that size that stands at `feet`. */
export function middleOf(feet: Point, size: Size): Point {
  return { x: feet.x, y: feet.y - size.h / 2 };
}
