import type { MovementRules } from '../../../content/index.ts';
import { type Move, noSteering, type Runner, type Steering } from '../../../entities/index.ts';
import type { Point } from '../../../rules/geometry.ts';
import { stepRunner } from '../movement/index.ts';
import type { Terrain } from '../terrain/index.ts';

/** No move takes longer, so this also stands for "until it lands". */
const LONGEST_TICKS = 250;
/** A move that is still on the ground after this long is only a walk. */
const TAKE_OFF_TICKS = 20;

/** Between which ticks each kind of start is tried with the stick held. */
const STEERING_SPANS: readonly (readonly [Move['start'], from: number, until: number])[] = [
  ['walk', 0, 14],
  ['walk', 0, 30],
  ['walk', 0, LONGEST_TICKS],
  ['tap', 0, 18],
  ['tap', 0, LONGEST_TICKS],
  ['jump', 0, 26],
  ['jump', 0, 44],
  ['jump', 0, LONGEST_TICKS],
  ['jump', 18, 36],
  ['doubleJump', 0, 60],
  ['doubleJump', 0, LONGEST_TICKS],
  ['doubleJump', 30, 64],
  ['doubleJump', 55, 75],
];

/** The repertoire from which every jump graph is built. */
export const MOVES: readonly Move[] = [
  ...(['drop', 'jump', 'doubleJump'] as const).map(
    (start): Move => ({
      start,
      direction: 1,
      steerFrom: 0,
      steerUntil: 0,
    }),
  ),
  ...STEERING_SPANS.flatMap(([start, steerFrom, steerUntil]) =>
    ([-1, 1] as const).map((direction): Move => ({ start, direction, steerFrom, steerUntil })),
  ),
];

/** What to press on a given tick of a move. It is written into `steering`, for one who plays many ticks. */
export function steeringOf(move: Move, tick: number, { body, legs }: Runner, steering = noSteering()): Steering {
  const jumps = move.start !== 'walk' && move.start !== 'drop';
  const atApex = !body.grounded && body.vy >= 0 && legs.airJumpsLeft > 0;
  steering.move = tick >= move.steerFrom && tick < move.steerUntil ? move.direction : 0;
  steering.jumpHeld = jumps && move.start !== 'tap';
  steering.jumpPressed = jumps && (tick === 0 || (move.start === 'doubleJump' && atApex));
  steering.dropHeld = false;
  steering.dropPressed = move.start === 'drop' && tick === 0;
  return steering;
}

/** Plays one tick of a move. Returns whether it goes on. */
export function playMove(
  rules: MovementRules,
  terrain: Terrain,
  runner: Runner,
  move: Move,
  tick: number,
  steering = noSteering(),
): boolean {
  const wasGrounded = runner.body.grounded;
  stepRunner(rules, terrain, runner, steeringOf(move, tick, runner, steering));
  if (!runner.body.grounded) return tick < LONGEST_TICKS;
  return wasGrounded && move.start === 'walk' && tick < TAKE_OFF_TICKS;
}

/** Written out, so that copies have the shape of the original and the movement code stays fast. */
export function copyRunner({ body, legs }: Runner): Runner {
  const { coyoteTicks, bufferTicks, airJumpsLeft, jumpFromY } = legs;
  return {
    body: { x: body.x, y: body.y, vx: body.vx, vy: body.vy, grounded: body.grounded },
    legs: { coyoteTicks, bufferTicks, airJumpsLeft, jumpFromY },
  };
}

export interface Landing {
  feet: Point;
  ticks: number;
}

/** Tries a move with the real movement code. Returns null if it ends badly. */
export function tryMove(rules: MovementRules, terrain: Terrain, from: Runner, move: Move): Landing | null {
  const runner = copyRunner(from);
  const steering = noSteering();
  for (let tick = 0; ; tick++) {
    const goesOn = playMove(rules, terrain, runner, move, tick, steering);
    if (terrain.pricks(runner.body.x, runner.body.y, rules.bodyPx)) return null;
    if (!goesOn) return runner.body.grounded ? { feet: { x: runner.body.x, y: runner.body.y }, ticks: tick + 1 } : null;
  }
}
