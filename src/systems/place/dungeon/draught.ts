/** The grid leaves some rooms far apart. A draught carries the hero through such a passage, so that none is a walk. */

import { type Door, type Room, restedLegs } from '../../../entities/index.ts';
import { centreOf, distance, minBy, type Point, toward } from '../../../rules/geometry.ts';
import { px, TICK_SECONDS } from '../../../rules/units.ts';
import { emit, type Stage } from '../../sim.ts';
import { heroMiddle, moveHero, movementOf } from '../movement/index.ts';
import { justInside, threshold } from './reachability.ts';
import { withTailwind } from './tailwind.ts';

/** In the doorway, or just short of it if it is barred. A shaft is ridden straight up or down. */
function landingAt({ place }: Stage, door: Door): Point {
  const { x, y } = threshold(door);
  if (door.side === 'top' || door.side === 'bottom') return { x: place.avatar.body.x, y: justInside(door).y };
  const isBarred = place.barriers.some(({ rect }) => rect.x === door.rect.x && rect.y === door.rect.y);
  return { x: isBarred ? 2 * x - justInside(door).x : x, y };
}

/** As the hero leaves that room. */
export function catchDraught(stage: Stage, from: Room): void {
  const { content, place } = stage;
  const middle = heroMiddle(stage);
  const near = minBy(from.doors, ({ rect }) => distance(centreOf(rect), middle));
  const far = near && place.map.rooms[near.to]?.doors.find(({ to }) => to === from.id);
  if (!near || !far) return;
  const length = distance(centreOf(near.rect), centreOf(far.rect)) - px(1);
  if (length <= px(content.rules.encounters.draught.longerThan)) return;
  place.carriedTo = landingAt(stage, far);
  emit(stage, 'draughtCaught', middle);
}

function carry(stage: Stage, to: Point): void {
  const { content, place } = stage;
  const { avatar, camera } = place;
  const { body } = avatar;
  const { speed, cameraShare } = content.rules.encounters.draught;
  const stride = px(speed) * TICK_SECONDS;
  const isThere = distance(body, to) <= stride;
  const { x, y } = isThere ? { x: to.x - body.x, y: to.y - body.y } : toward(body, to, stride);
  camera.x += x * cameraShare;
  camera.y += y * cameraShare;
  body.x = isThere ? to.x : body.x + x;
  body.y = isThere ? to.y : body.y + y;
  body.vx = Math.sign(x) * px(movementOf(stage).runSpeed);
  body.vy = 0;
  body.grounded = false;
  if (!isThere) return;
  avatar.legs = { ...restedLegs(), airJumpsLeft: movementOf(stage).airJumps };
  place.carriedTo = null;
}

export function moveOrCarryHero(stage: Stage): void {
  const { carriedTo } = stage.place;
  if (carriedTo) carry(stage, carriedTo);
  else moveHero(stage, withTailwind(stage));
}
