import { nth } from '../../../content/index.ts';
import type { Place, Room, RoomState } from '../../../entities/index.ts';
import { currentRoom } from '../../../entities/index.ts';
import { contains, containsAt, inflate, overlaps } from '../../../rules/geometry.ts';
import { emit, type Stage } from '../../sim.ts';
import { heroBox, heroMiddle } from '../movement/index.ts';
import { catchDraught } from './draught.ts';

export function stateOf(place: Place, room: number): RoomState {
  return nth(place.roomStates, room + 1);
}

/** Puts it on the map as entered, and its neighbours as known. */
export function reveal(place: Place, { id, doors }: Room): void {
  stateOf(place, id).sight = 'entered';
  for (const { to } of doors) {
    if (stateOf(place, to).sight === 'hidden') stateOf(place, to).sight = 'known';
  }
}

/** Notes which room the hero is in, and what that brings into sight. */
export function trackRoom(stage: Stage): void {
  const { place } = stage;
  const { x, y } = heroMiddle(stage);
  const room = place.map.rooms.find(({ bounds }) => containsAt(bounds, x, y));
  if ((room?.id ?? null) === place.roomId) return;
  const left = currentRoom(place);
  place.roomId = room?.id ?? null;
  if (left && !room && !place.carriedTo) catchDraught(stage, left);
  if (!room) return;
  reveal(place, room);
  emit(stage, 'roomEntered', { room: room.id, kind: room.kind });
}

/** The waiting room that the hero is far enough inside to set off, clear of where its barriers will stand. */
export function triggeredRoom(stage: Stage): Room | null {
  const { content, place } = stage;
  const room = currentRoom(place);
  if (!room || stateOf(place, room.id).status !== 'waiting') return null;
  const isInside = contains(inflate(room.bounds, -content.rules.encounters.triggerInsetPx), heroMiddle(stage));
  return isInside && !room.doors.some(({ rect }) => overlaps(rect, heroBox(stage))) ? room : null;
}
