import type { MovementRules } from '../../../content/index.ts';
import type { Body, Runner, Steering } from '../../../entities/index.ts';
import { approach } from '../../../rules/geometry.ts';
import { px, TICK_SECONDS, ticks, tileOf } from '../../../rules/units.ts';
import { sweepDown, sweepSideways, sweepUp, type Terrain } from '../terrain/index.ts';
import { keepAfloat } from './afloat.ts';
import { bendStalk, isBendingStalk } from './stalks.ts';

export type Jump = 'ground' | 'air' | 'thrown';

/** The upward speed that rises `heightPx` under full gravity. */
export function launchSpeed(rules: MovementRules, heightPx: number): number {
  return Math.sqrt(2 * px(rules.gravity) * heightPx);
}

/** The same for a held jump, which gains some height by floating at its apex. */
function heldLaunchSpeed(rules: MovementRules, tiles: number): number {
  const { belowSpeed, gravityShare } = rules.apex;
  const floated = ((belowSpeed * belowSpeed) / (2 * rules.gravity)) * (1 / gravityShare - 1);
  return launchSpeed(rules, px(tiles - floated));
}

function run(rules: MovementRules, body: Body, move: number): void {
  const topSpeed = px(rules.runSpeed);
  const grip = body.grounded ? 1 : rules.airControl;
  body.vx = approach(body.vx, move * topSpeed, (topSpeed / ticks(rules.runUpMs)) * grip);
}

/** Whether safe floor is so near that a press is meant for the landing, not for the air jump. */
function isAboutToLand(rules: MovementRules, terrain: Terrain, body: Body): boolean {
  const row = tileOf(body.y + (body.vy * TICK_SECONDS * ticks(rules.bufferMs)) / 2);
  if (px(row) <= body.y || !terrain.isFloor(tileOf(body.x), row)) return false;
  return !terrain.pricks(body.x, px(row), rules.bodyPx);
}

function tryJump(rules: MovementRules, terrain: Terrain, { body, legs }: Runner, pressed: boolean): Jump | null {
  if (body.grounded) legs.airJumpsLeft = rules.airJumps;
  legs.coyoteTicks = body.grounded ? ticks(rules.coyoteMs) + 1 : Math.max(0, legs.coyoteTicks - 1);
  legs.bufferTicks = pressed ? ticks(rules.bufferMs) + 1 : Math.max(0, legs.bufferTicks - 1);

  if (legs.bufferTicks === 0) return null;
  const fromGround = legs.coyoteTicks > 0;
  if (!fromGround && (legs.airJumpsLeft === 0 || isAboutToLand(rules, terrain, body))) return null;
  // Just after a throw, an air jump would only slow the rise.
  if (!fromGround && -body.vy > launchSpeed(rules, px(rules.jumpHeight))) return null;
  if (!fromGround) legs.airJumpsLeft -= 1;
  body.vy = -heldLaunchSpeed(rules, fromGround ? rules.jumpHeight : rules.airJumpHeight);
  legs.coyoteTicks = 0;
  legs.bufferTicks = 0;
  legs.jumpFromY = body.y;
  return fromGround ? 'ground' : 'air';
}

/** Letting go ends a jump soon, but never below the height of a tap. */
function cutJump(rules: MovementRules, { body, legs }: Runner, held: boolean): void {
  if (legs.jumpFromY === null || (held && body.vy < 0)) return;
  const left = Math.max(px(rules.tapHeight) - (legs.jumpFromY - body.y), px(rules.releaseRise));
  body.vy = Math.max(body.vy, -launchSpeed(rules, left));
  legs.jumpFromY = null;
}

/** A throw cannot be cut short, and gives the air jump back. */
function rideStalk(rules: MovementRules, runner: Runner, steering: Steering): Jump | null {
  const { body, legs } = runner;
  const heightPx = bendStalk(rules, runner, steering);
  legs.airJumpsLeft = rules.airJumps;
  legs.coyoteTicks = 0;
  legs.bufferTicks = 0;
  legs.jumpFromY = null;
  if (heightPx === 0) return null;
  body.vy = -launchSpeed(rules, heightPx);
  return 'thrown';
}

/** One tick of gravity and of travel against the terrain. */
export function travel(rules: MovementRules, terrain: Terrain, body: Body, gravityShare = 1, dropping = false): void {
  const before = body.vy;
  body.vy =
    !dropping && terrain.lifts(body.x, body.y)
      ? approach(before, -px(rules.updraft.speed), px(rules.updraft.acceleration) * TICK_SECONDS)
      : Math.min(px(rules.maxFallSpeed), before + px(rules.gravity) * gravityShare * TICK_SECONDS);
  const dy = ((before + body.vy) / 2) * TICK_SECONDS;
  sweepSideways(terrain, body, rules.bodyPx, body.vx * TICK_SECONDS, dropping ? 0 : rules.cornerCorrectionPx);
  if (dy < 0) sweepUp(terrain, body, rules.bodyPx, dy, rules.cornerCorrectionPx);
  else sweepDown(terrain, body, rules.bodyPx, dy, dropping);
}

/** One tick of running and jumping. Returns the jump that began in it, if any. */
export function stepRunner(rules: MovementRules, terrain: Terrain, runner: Runner, steering: Steering): Jump | null {
  const { body } = runner;
  run(rules, body, steering.move);
  const dropping = steering.dropHeld || steering.dropPressed;
  const jump =
    !dropping && isBendingStalk(terrain, body)
      ? rideStalk(rules, runner, steering)
      : tryJump(rules, terrain, runner, steering.jumpPressed);
  cutJump(rules, runner, steering.jumpHeld);
  const floating = steering.jumpHeld && !body.grounded && Math.abs(body.vy) < px(rules.apex.belowSpeed);
  const { y, grounded } = body;
  travel(rules, terrain, body, floating ? rules.apex.gravityShare : 1, dropping);
  if (terrain.waters && !dropping) keepAfloat(rules, terrain, runner, y, grounded);
  return jump;
}
