import type { RoomKind } from '../../content/index.ts';
import { CHEST, type Place, type Room } from '../../entities/index.ts';
import { contains, overlaps } from '../../rules/geometry.ts';
import { signOf } from '../../systems/queries/index.ts';

export interface RoomSigns {
  /** The kind whose icon it shows; none once nothing waits there. */
  icon: RoomKind | null;
  isWayOut: boolean;
  /** The drawing on its corner. */
  badge: string | null;
}

function badgeOf(place: Place, room: Room): string | null {
  const { barriers, boxes } = place;
  const { id, bounds } = room;
  const rule = signOf(place, room)?.rule;
  if (rule) return `icons/rule_${rule}`;
  if (barriers.some(({ look, rect }) => look === 'seal' && overlaps(bounds, rect))) return 'icons/lock';
  const shut = boxes.filter(({ room, opened }) => room === id && !opened);
  if (shut.length === 0) return null;
  return shut.some(({ look }) => look === CHEST) ? 'icons/room_treasure' : 'icons/coin';
}

/** What the minimap says of a room. */
export function signsOf(place: Place, room: Room): RoomSigns {
  const { id, kind, bounds } = room;
  const fixtures = place.fixtures.filter((fixture) => contains(bounds, fixture));
  const badge = badgeOf(place, room);
  if (fixtures.some((fixture) => fixture.kind === 'exit'))
    return { icon: 'exit', isWayOut: place.exitOpened !== null, badge };
  if (kind === 'treasure') return { icon: badge ? kind : null, isWayOut: false, badge: null };
  const status = place.roomStates[id]?.status;
  const isFought = ['horde', 'duel', 'elite', 'boss'].includes(kind) && (status === 'secured' || status === 'quiet');
  return { icon: isFought || fixtures.some(({ used }) => used) ? null : kind, isWayOut: false, badge };
}
