import type { MovementRules } from '../../../content/index.ts';
import {
  type Avatar,
  bodyAt,
  type CommandOf,
  noSteering,
  type Refusal,
  restedLegs,
  type Steering,
  type World,
} from '../../../entities/index.ts';
import { boxOnFeet, clamp, type Facing, type Point, type Rect } from '../../../rules/geometry.ts';
import { px } from '../../../rules/units.ts';
import { boostOf, loadoutOf, perkOf } from '../../home/hero/index.ts';
import { emit, type Stage } from '../../sim.ts';
import { footingOf } from '../terrain/index.ts';
import { launchSpeed, stepRunner } from './runner.ts';

/** Keys that are held stay held from one place to the next. */
export function createAvatar({ place }: World, feet: Point): Avatar {
  return {
    body: bodyAt(feet),
    legs: restedLegs(),
    steering: place?.avatar.steering ?? noSteering(),
    facing: 1,
    invulnerable: null,
    swing: null,
    toldOutOfAmmo: false,
    asleep: false,
  };
}

export function turnIfStill({ place: { avatar } }: Stage, side: Facing): void {
  if (avatar.steering.move === 0) avatar.facing = side;
}

function withPerks(stage: Stage): MovementRules {
  const rules = stage.content.rules.movement;
  const extra = perkOf(stage, 'airJumps');
  const pace = boostOf(stage, 'speedPercent');
  if (extra === 0 && pace === 1) return rules;
  return { ...rules, airJumps: rules.airJumps + extra, runSpeed: rules.runSpeed * pace };
}

/** The movement rules as they apply to this hero. */
export function movementOf(stage: Stage): MovementRules {
  const loadout = loadoutOf(stage);
  loadout.movement ??= withPerks(stage);
  return loadout.movement;
}

export function heroMiddle({ content, place }: Stage): Point {
  const { x, y } = place.avatar.body;
  return { x, y: y - content.rules.movement.bodyPx.h / 2 };
}

export function heroBox({ content, place }: Stage): Rect {
  return boxOnFeet(place.avatar.body, content.rules.movement.bodyPx);
}

export function heroHurtBox({ content, place }: Stage): Rect {
  return boxOnFeet(place.avatar.body, content.rules.movement.hurtBoxPx);
}

/** Taken on every screen, so that a key let go in a menu is not still held after it. */
export function steer({ place }: Stage, command: CommandOf<'move' | 'jump' | 'drop'>): Refusal | null {
  const { steering } = place.avatar;
  if (command.type === 'move') {
    if (!Number.isFinite(command.direction)) return 'noSuchChoice';
    steering.move = clamp(command.direction, -1, 1) + 0; // Adding zero turns −0 into 0.
  } else if (command.type === 'jump') {
    steering.jumpPressed ||= command.held;
    steering.jumpHeld = command.held;
  } else {
    steering.dropPressed ||= command.held;
    steering.dropHeld = command.held;
  }
  return null;
}

export function forgetPresses({ place }: Stage): void {
  place.avatar.steering.jumpPressed = false;
  place.avatar.steering.dropPressed = false;
}

/** One tick of the hero's body, under the player's steering or another. */
export function moveHero(stage: Stage, steering: Steering = stage.place.avatar.steering): void {
  const { avatar } = stage.place;
  const { body } = avatar;
  const { grounded: wasGrounded, vy: speed } = body;
  const jump = stepRunner(movementOf(stage), footingOf(stage), avatar, steering);
  if (steering.move !== 0) avatar.facing = steering.move < 0 ? -1 : 1;
  if (jump || steering.move !== 0) avatar.asleep = false;
  if (jump) emit(stage, 'heroJumped', { x: body.x, y: body.y, air: jump === 'air' });
  if (jump === 'thrown') emit(stage, 'stalkSprang', { x: body.x, y: body.y });
  if (body.grounded && !wasGrounded) emit(stage, 'heroLanded', { x: body.x, y: body.y, speed });
}

export function bounceHero(stage: Stage): void {
  const rules = movementOf(stage);
  const { body, legs } = stage.place.avatar;
  body.vy = -launchSpeed(rules, px(rules.spikeBounceHeight));
  body.grounded = false;
  legs.jumpFromY = null;
  legs.airJumpsLeft = rules.airJumps;
}
