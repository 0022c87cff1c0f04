/** What a horde room shows of itself before it is won: on its doors, the map and the minimap. */
import type { Door, Place, Room } from '../../entities/index.ts';

export interface RoomSign {
  prize: string | null;
  rule: string | null;
  /** What winning here would give up. */
  twinPrize: string | null;
}

export interface SignedDoor {
  door: Door;
  /** The room that it leads to. */
  room: Room;
  sign: RoomSign;
}

export function signOf({ roomStates }: Place, { id, twin }: Pick<Room, 'id' | 'twin'>): RoomSign | null {
  const state = roomStates[id];
  if (state?.status !== 'waiting' && state?.status !== 'fighting') return null;
  const { prize, rule } = state;
  const other = twin === null ? undefined : roomStates[twin];
  return prize || rule ? { prize, rule, twinPrize: other?.status === 'waiting' ? other.prize : null } : null;
}

/** Of the hero's room, once nothing is left to fight there. */
export function signedDoors(place: Place): SignedDoor[] {
  const { map, roomId, roomStates } = place;
  const status = roomId === null ? undefined : roomStates[roomId]?.status;
  if (roomId === null || status === 'waiting' || status === 'fighting') return [];
  return (map.rooms[roomId]?.doors ?? []).flatMap((door) => {
    const room = map.rooms[door.to];
    const sign = room && signOf(place, room);
    return sign ? { door, room, sign } : [];
  });
}
