import { nth } from '../../../content/index.ts';
import type { Place, Room, RoomState } from '../../../entities/index.ts';
import { contains, containsAt, inflate, overlaps } from '../../../rules/geometry.ts';
import { emit, type Stage } from '../../sim.ts';
import { heroBox, heroMiddle } from '../movement/index.ts';

export function stateOf(place: Place, room: number): RoomState {
  return nth(place.roomStates, room + 1);
}

/** Notes which room the hero is in, and what that brings into sight. */
export function trackRoom(stage: Stage): void {
  const { place } = stage;
  const { x, y } = heroMiddle(stage);
  const room = place.map.rooms.find(({ bounds }) => containsAt(bounds, x, y));
  if ((room?.id ?? null) === place.roomId) return;
  place.roomId = room?.id ?? null;
  if (!room) return;
  stateOf(place, room.id).sight = 'entered';
  for (const { to } of room.doors) {
    if (stateOf(place, to).sight === 'hidden') stateOf(place, to).sight = 'known';
  }
  emit(stage, 'roomEntered', { room: room.id, kind: room.kind });
}

/** The waiting room that the hero is far enough inside to set off, clear of where its barriers will stand. */
export function triggeredRoom(stage: Stage): Room | null {
  const { content, place } = stage;
  const room = place.roomId === null ? undefined : place.map.rooms[place.roomId];
  if (!room || stateOf(place, room.id).status !== 'waiting') return null;
  const isInside = contains(inflate(room.bounds, -content.rules.encounters.triggerInsetPx), heroMiddle(stage));
  return isInside && !room.doors.some(({ rect }) => overlaps(rect, heroBox(stage))) ? room : null;
}
