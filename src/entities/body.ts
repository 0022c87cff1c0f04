import type { Facing, Point, Size } from '../rules/geometry.ts';

/** `x` and `y` are the middle of the feet. Speeds are in pixels a second, y down. */
export interface Body extends Point {
  vx: number;
  vy: number;
  grounded: boolean;
}

/** What the movement code remembers between ticks. */
export interface Legs {
  coyoteTicks: number;
  bufferTicks: number;
  airJumpsLeft: number;
  /** The height at which the jump began, while letting go can still cut it short. */
  jumpFromY: number | null;
}

/** What is being asked of a runner this tick. The presses last one tick. */
export interface Steering {
  /** From −1 (left) to 1 (right). */
  move: number;
  jumpHeld: boolean;
  jumpPressed: boolean;
  dropHeld: boolean;
  dropPressed: boolean;
}

/** Anything moved by the hero's movement code: the hero, a leaping monster, a bot's guess. */
export interface Runner {
  body: Body;
  legs: Legs;
}

/** A way across a gap, as the steering that makes it from a standstill in the middle of a tile. */
export interface Move {
  start: 'walk' | 'drop' | 'tap' | 'jump' | 'doubleJump';
  direction: Facing;
  /** The ticks between which it steers that way. */
  steerFrom: number;
  steerUntil: number;
}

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
