import {
  bodyAt,
  type CommandOf,
  type Door,
  type Place,
  type Refusal,
  type Room,
  restedLegs,
} from '../../../entities/index.ts';
import { emit, type Stage } from '../../sim.ts';
import { snapCamera } from '../movement/index.ts';
import { terrainOf } from '../terrain/index.ts';
import { justInside } from './reachability.ts';
import { stateOf, trackRoom } from './rooms.ts';

export function whyNotWarp({ content, place }: Stage, id: number): Refusal | null {
  const room = place.map.rooms[id];
  if (!content.features.roomWarp.enabled) return 'warpOff';
  if (!room || stateOf(place, id).sight === 'hidden') return 'noSuchChoice';
  if (place.encounter) return 'warpInFight';
  if (content.rules.warp.forbidden.includes(room.kind)) return 'warpForbidden';
  const { sight, status } = stateOf(place, id);
  if (sight !== 'entered' || status === 'waiting') return 'warpUncleared';
  return id === place.roomId ? 'alreadyThere' : null;
}

/** One that leads to new ground, if any does; and a side door before a hatch. */
function doorToArriveAt(place: Place, { doors }: Room): Door | undefined {
  const onward = doors.filter(({ to }) => stateOf(place, to).sight !== 'entered');
  const fit = onward.length > 0 ? onward : doors;
  return fit.find(({ side }) => side === 'left' || side === 'right') ?? fit[0];
}

/** To the room's landmark; but where that is a prize, or nothing stands there, to a door. */
export function warp(stage: Stage, { room: id }: CommandOf<'warp'>): Refusal | null {
  const { place } = stage;
  const refusal = whyNotWarp(stage, id);
  const room = place.map.rooms[id];
  const door = room && doorToArriveAt(place, room);
  if (refusal || !room || !door) return refusal ?? 'noSuchChoice';
  const feet =
    (room.kind !== 'treasure' && room.kind !== 'duel' && room.focus) || terrainOf(stage).floorBelow(justInside(door));
  Object.assign(place.avatar, { body: bodyAt(feet), legs: restedLegs() });
  place.carriedTo = null;
  snapCamera(stage);
  emit(stage, 'heroWarped', { room: id, x: feet.x, y: feet.y });
  trackRoom(stage);
  return null;
}
