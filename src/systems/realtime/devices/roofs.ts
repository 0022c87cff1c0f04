import type { Content, RoofTrack } from '../../../content/index.ts';
import { cosTurns } from '../../../rules/trig.ts';
import { px, TICK_SECONDS, TILE } from '../../../rules/units.ts';
import { sweepSideways, terrainOf } from '../../place/terrain/index.ts';
import { emit, type Play } from '../../sim.ts';
import { devicesIn } from './devices.ts';

/** Feet this near a roof's ridge are on it. A drop takes them well past that. */
const GRIP_PX = 0.5;
const DROP_PX = 8;
/** A rider falls for one tick before each catch. More than this many is a landing. */
const RIDING_TICKS = 1.5;

/** How far along its cord a roof is, from 0 to 1, at a tick of the act's clock. It slows into each end. */
export function roofShare({ rules }: Content, { travel }: RoofTrack, clockTicks: number): number {
  const { speed, shortestMs } = rules.devices.roof;
  const crossingSeconds = Math.max(Math.abs(travel.x + travel.y) / speed, shortestMs / 1000);
  return (1 - cosTurns((clockTicks * TICK_SECONDS) / (2 * crossingSeconds))) / 2;
}

function isBy({ column, row, length, travel }: RoofTrack, x: number, y: number): boolean {
  return (
    Math.abs(px(column + (length + travel.x) / 2) - x) < px((length + Math.abs(travel.x)) / 2) + TILE &&
    Math.abs(px(row + travel.y / 2) - y) < px(Math.abs(travel.y) / 2) + TILE
  );
}

/** Whether it has caught the hero, who has just fallen for a tick. */
function carry(play: Play, roof: RoofTrack): boolean {
  const { content, place, run } = play;
  const { body, steering } = place.avatar;
  const { bodyPx, gravity } = content.rules.movement;
  const before = roofShare(content, roof, run.clockTicks - 1);
  const now = roofShare(content, roof, run.clockTicks);
  const middle = px(roof.column + roof.length / 2 + roof.travel.x * before);
  if (Math.abs(body.x - middle) > (px(roof.length) + bodyPx.w) / 2) return false;
  const ridgeBefore = px(roof.row + roof.travel.y * before);
  const ridge = px(roof.row + roof.travel.y * now);
  const wasAbove = body.y - body.vy * TICK_SECONDS <= ridgeBefore + GRIP_PX;
  if (!wasAbove || body.y < Math.min(ridge, ridgeBefore) - GRIP_PX) return false;

  const isDropping = steering.dropHeld || steering.dropPressed;
  const y = isDropping ? Math.max(body.y, ridge + DROP_PX) : ridge;
  const terrain = terrainOf(play);
  if (terrain.blocks(body.x, y, bodyPx)) return false;
  body.y = y;
  if (isDropping) return false;
  if (body.vy > px(gravity) * TICK_SECONDS * RIDING_TICKS) emit(play, 'heroLanded', { x: body.x, y, speed: body.vy });
  body.vy = 0;
  body.grounded = true;
  sweepSideways(terrain, body, bodyPx, px(roof.travel.x * (now - before)));
  return true;
}

/** A moving roof is a one-way platform that is in no grid: it catches the hero after each tick's fall. */
export function rideRoofs(play: Play): void {
  const { body } = play.place.avatar;
  if (body.grounded || body.vy < 0) return;
  for (const roof of devicesIn(play).roofs) if (isBy(roof, body.x, body.y) && carry(play, roof)) return;
}
