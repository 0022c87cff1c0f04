import type { Place, Room } from '../../entities/index.ts';
import { boxAround, centreOf, type Rect, union } from '../../rules/geometry.ts';

const WIDEST_PITCH = { x: 28, y: 22 };
const ROOM_SHARE = 0.78;
const LINK_PX = 2;

export interface MapLayout {
  rooms: { room: Room; rect: Rect }[];
  links: Rect[];
}

/** Fits the rooms that have been seen into a panel, as large as they can be. Only an entered room shows its doors. */
export function layOutMap({ map, roomStates }: Pick<Place, 'map' | 'roomStates'>, panel: Rect): MapLayout {
  const seen = map.rooms.filter(({ id }) => roomStates[id]?.sight !== 'hidden');
  if (seen.length === 0) return { rooms: [], links: [] };
  const grid = seen.map(({ cell }) => boxAround(cell, { w: 1, h: 1 })).reduce(union);
  const pitch = { x: Math.min(WIDEST_PITCH.x, panel.w / grid.w), y: Math.min(WIDEST_PITCH.y, panel.h / grid.h) };
  const [middle, gridMiddle] = [centreOf(panel), centreOf(grid)];
  const boxAt = ({ cell }: Room, w: number, h: number): Rect =>
    boxAround(
      { x: middle.x + (cell.x - gridMiddle.x) * pitch.x, y: middle.y + (cell.y - gridMiddle.y) * pitch.y },
      { w, h },
    );
  const isEntered = (id: number): boolean => roomStates[id]?.sight === 'entered';
  const linksFrom = (room: Room): Rect[] =>
    seen
      .filter(({ id }) => room.doors.some(({ to }) => to === id) && (!isEntered(id) || id > room.id))
      .map((other) => union(boxAt(room, LINK_PX, LINK_PX), boxAt(other, LINK_PX, LINK_PX)));
  return {
    rooms: seen.map((room) => ({ room, rect: boxAt(room, pitch.x * ROOM_SHARE, pitch.y * ROOM_SHARE) })),
    links: seen.filter(({ id }) => isEntered(id)).flatMap(linksFrom),
  };
}
