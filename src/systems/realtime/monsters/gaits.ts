import { enterState, type Leap, type Monster, type Move, restedLegs } from '../../../entities/index.ts';
import { approach, clamp, type Point, sideOf, toward } from '../../../rules/geometry.ts';
import { px, TICK_SECONDS, TILE, ticks, tileCentre, tileOf } from '../../../rules/units.ts';
import { launchSpeed, travel } from '../../place/movement/index.ts';
import { playMove } from '../../place/navigation/index.ts';
import { staysInColumns, sweepSideways, type Terrain, terrainOf } from '../../place/terrain/index.ts';
import type { Play } from '../../sim.ts';
import { multiplierOf } from '../combat/index.ts';
import type { Habits } from './habits.ts';

export type Pace = 'walk' | 'run';

const TOE = { w: 1, h: 1 };

export function flies({ content }: Play, monster: Monster): boolean {
  return content.monsters.get(monster.kind).gait === 'fly';
}

export function hasFloorAt(terrain: Terrain, { body }: Monster, x: number): boolean {
  return terrain.isFloor(tileOf(x), tileOf(body.y)) && !terrain.pricks(x + TOE.w / 2, body.y, TOE);
}

/** A small sideways shift that never takes a walker off its ledge. */
export function shuffleAlongFloor(play: Play, monster: Monster, dx: number): void {
  const { body } = monster;
  const { bodyPx } = play.content.rules.movement;
  if (staysInColumns(body, bodyPx, dx) && tileOf(body.x + dx) === tileOf(body.x)) {
    body.x += dx;
    return;
  }
  const terrain = terrainOf(play);
  const hasFloor = hasFloorAt(terrain, monster, body.x + dx);
  // On open floor, where most are, a walker and a flier go alike.
  if ((hasFloor && !terrain.blocks(body.x + dx, body.y, bodyPx)) || flies(play, monster)) body.x += dx;
  else if (hasFloor) {
    const { vx } = body;
    sweepSideways(terrain, body, bodyPx, dx);
    body.vx = vx;
  }
}

/** A hop clears the lowest lintel and never goes past its goal: either fault could hold it in one place for ever. */
function hop({ content }: Play, monster: Monster, goalX: number, topSpeed: number): void {
  if (monster.hopRestTicks > 0) return;
  const { movement, monsters } = content.rules;
  const { body } = monster;
  const lowestHeadroom = px(Math.ceil(movement.bodyPx.h / TILE)) - movement.bodyPx.h;
  const launch = launchSpeed(movement, Math.min(px(monsters.hop.height), lowestHeadroom));
  const airSeconds = (2 * launch) / px(movement.gravity);
  body.vx = clamp((goalX - body.x) / airSeconds, -topSpeed, topSpeed);
  body.vy = -launch;
  monster.hopRestTicks = ticks(monsters.hop.restMs);
}

/** Sets off toward a point: straight through the air, or along the floor on foot or in hops. It stops to turn round. */
export function headFor(play: Play, monster: Monster, goal: Point, pace: Pace = 'run'): void {
  const { body } = monster;
  const { gait, speed } = play.content.monsters.get(monster.kind);
  const paceShare = pace === 'walk' ? play.content.rules.monsters.wander.speedShare : 1;
  const speedShare = paceShare * multiplierOf(play.content, monster, 'speedMultiplier');
  const turnsRound = (goal.x - body.x) * monster.facing < 0;
  if (turnsRound) monster.facing = sideOf(body, goal);
  enterState(monster, turnsRound && monster.state === 'run' ? 'idle' : pace);
  if (monster.state === 'idle') return;
  if (gait === 'fly') {
    const velocity = toward(body, goal, px(speed) * speedShare);
    body.vx = velocity.x;
    body.vy = velocity.y;
    return;
  }
  if (gait === 'hop') hop(play, monster, goal.x, px(speed) * speedShare);
  else body.vx = monster.facing * px(speed) * speedShare;
}

export function crouchFor(play: Play, monster: Monster, move: Move): void {
  const pause = Math.max(1, ticks(play.content.monsters.get(monster.kind).leapPause));
  monster.leap = { move, ticks: -pause, fromX: tileCentre(tileOf(monster.body.x)), legs: restedLegs() };
  if (move.steerUntil > 0) monster.facing = move.direction;
  enterState(monster, 'run');
}

/** It shuffles to the middle of its tile as it crouches, so that the leap goes just as the jump graph tried it. */
export function carryOutLeap(play: Play, monster: Monster, leap: Leap): void {
  const { body } = monster;
  if (leap.ticks < 0) {
    body.x += (leap.fromX - body.x) / -leap.ticks;
    body.vx = 0;
  } else if (
    !playMove(play.content.rules.movement, terrainOf(play), { body, legs: leap.legs }, leap.move, leap.ticks)
  ) {
    monster.leap = null;
    body.vx = 0;
  }
  leap.ticks += 1;
}

function fly({ place }: Play, { body, room }: Monster): void {
  body.x += body.vx * TICK_SECONDS;
  body.y += body.vy * TICK_SECONDS;
  const bounds = room === null ? undefined : place.map.rooms[room]?.bounds;
  if (!bounds) return;
  body.x = clamp(body.x, bounds.x + px(1), bounds.x + bounds.w - px(1));
  body.y = clamp(body.y, bounds.y + px(2), bounds.y + bounds.h - px(1));
}

export function halt({ body }: Monster): void {
  body.vx = 0;
  body.vy = 0;
}

/** Most ticks of most monsters: on a floor, and over the same tiles still. Returns whether this one was like that. */
export function stroll({ content }: Play, monster: Monster): boolean {
  const { body } = monster;
  if (!body.grounded || body.vy !== 0 || monster.knockback !== 0) return false;
  const dx = body.vx * TICK_SECONDS;
  if (!staysInColumns(body, content.rules.movement.bodyPx, dx)) return false;
  body.x += dx;
  if (monster.hopRestTicks > 0) monster.hopRestTicks -= 1;
  return true;
}

/** One that is killed in the air comes down. */
export function fall(play: Play, { body }: Monster): void {
  if (body.grounded) return;
  body.vx = 0;
  travel(play.content.rules.movement, terrainOf(play), body);
}

/** One tick of a body that is not leaping: its own speed, or a blow's, and gravity. */
export function moveBody(play: Play, monster: Monster, habits: Habits): void {
  const { movement, monsters } = play.content.rules;
  const { body } = monster;
  if (monster.knockback !== 0) {
    monster.knockback = approach(monster.knockback, 0, px(monsters.knockback.friction) * TICK_SECONDS);
    body.vx = monster.knockback;
  }
  if (habits.flies) fly(play, monster);
  else travel(movement, terrainOf(play), body);
  if (body.grounded && monster.hopRestTicks > 0) monster.hopRestTicks -= 1;
}
