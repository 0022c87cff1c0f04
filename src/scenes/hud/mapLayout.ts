import type { Place, Room } from '../../entities/index.ts';
import { boxAround, centreOf, clamp, contains, type Point, type Rect, union } from '../../rules/geometry.ts';
import { intersection } from '../paint/shapes.ts';

const WIDEST_PITCH = { x: 28, y: 22 };
/** Any smaller, and a phone could not tell the icons apart. */
const MOST_CELLS = { w: 5, h: 3 };
const ROOM_SHARE = 0.8;
const LINK_PX = 2;

export interface MapLayout {
  rooms: { room: Room; rect: Rect }[];
  /** Rooms that have been seen but do not fit, and where they would be. */
  beyond: { room: Room; rect: Rect }[];
  links: Rect[];
}

/** All of the grid that fits, or else the part of it round `cell`. */
function windowOn(grid: Rect, cell: Point): Rect {
  const [w, h] = [Math.min(grid.w, MOST_CELLS.w), Math.min(grid.h, MOST_CELLS.h)];
  return {
    x: clamp(cell.x - MOST_CELLS.w / 2, grid.x, grid.x + grid.w - w),
    y: clamp(cell.y - MOST_CELLS.h / 2, grid.y, grid.y + grid.h - h),
    w,
    h,
  };
}

/** Fits the rooms that have been seen, or those round the hero's, into a panel. Only an entered room shows its doors. */
export function layOutMap({ map, roomStates }: Pick<Place, 'map' | 'roomStates'>, panel: Rect, here: Point): MapLayout {
  const seen = map.rooms.filter(({ id }) => roomStates[id]?.sight !== 'hidden');
  if (seen.length === 0) return { rooms: [], beyond: [], links: [] };
  const grid = windowOn(seen.map(({ cell }) => boxAround(cell, { w: 1, h: 1 })).reduce(union), here);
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
      .map((other) => intersection(panel, union(boxAt(room, LINK_PX, LINK_PX), boxAt(other, LINK_PX, LINK_PX))))
      .filter(({ w, h }) => w > 0 && h > 0);
  const placed = seen.map((room) => ({ room, rect: boxAt(room, pitch.x * ROOM_SHARE, pitch.y * ROOM_SHARE) }));
  return {
    rooms: placed.filter(({ room }) => contains(grid, room.cell)),
    beyond: placed.filter(({ room }) => !contains(grid, room.cell)),
    links: seen.filter(({ id }) => isEntered(id)).flatMap(linksFrom),
  };
}
