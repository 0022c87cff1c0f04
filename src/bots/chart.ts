import { TILES } from '../content/index.ts';
import type { Barrier, Box, LevelMap, Place } from '../entities/index.ts';
import { overlaps, type Rect, union } from '../rules/geometry.ts';
import { px, tileOf } from '../rules/units.ts';
import type { SeenRoom } from './view.ts';

function roomsInSight({ map, roomStates, boxes }: Place): SeenRoom[] {
  const seen: SeenRoom[] = [];
  for (const { id, kind, bounds, doors, twin } of map.rooms) {
    const state = roomStates[id];
    if (!state || state.sight === 'hidden') continue;
    const entered = state.sight === 'entered';
    const hasBoxes = boxes.some((box) => box.room === id && !box.opened);
    const { status, prize } = state;
    seen.push({ id, kind, bounds, doors: entered ? doors : [], entered, status, hasBoxes, prize, twin });
  }
  return seen;
}

function countOpened(boxes: readonly Box[]): number {
  let count = 0;
  for (const { opened } of boxes) if (opened) count += 1;
  return count;
}

/** The minimap as it was at one moment. It seldom changes, so it is checked every tick but not drawn again. */
export class Minimap {
  readonly rooms: SeenRoom[];
  readonly barriers: readonly Barrier[];
  private readonly source: Pick<Place, 'map' | 'barriers' | 'roomStates'> & { boxes: number; opened: number };

  constructor(place: Place) {
    const { map, barriers, boxes } = place;
    const roomStates = place.roomStates.map((state) => ({ ...state }));
    this.rooms = roomsInSight(place);
    this.barriers = barriers.filter(({ rect }) => this.rooms.some(({ bounds }) => overlaps(bounds, rect)));
    this.source = { map, barriers, roomStates, boxes: boxes.length, opened: countOpened(boxes) };
  }

  shows({ map, barriers, boxes, roomStates }: Place): boolean {
    const { source } = this;
    if (map !== source.map || barriers !== source.barriers) return false;
    if (boxes.length !== source.boxes || countOpened(boxes) !== source.opened) return false;
    for (let id = 0; id < roomStates.length; id++) {
      const now = roomStates[id];
      const was = source.roomStates[id];
      if (now?.sight !== was?.sight || now?.status !== was?.status) return false;
    }
    return true;
  }
}

function passagesFrom(map: LevelMap, room: SeenRoom): Rect[] {
  return room.doors.map(({ to, rect }) =>
    union(rect, map.rooms[to]?.doors.find((door) => door.to === room.id)?.rect ?? rect),
  );
}

/** The map with all but these rooms and their passages filled in; in open land, all but the screen's width. */
export function chartOf(map: LevelMap, rooms: readonly SeenRoom[], screen: Rect): LevelMap {
  const rows = new Array<string>(map.rows.length).fill(TILES.solid.repeat(map.rows[0]?.length ?? 0));
  const charted = rooms.flatMap((room) => [room.bounds, ...passagesFrom(map, room)]);
  for (const { x, y, w, h } of rooms.length > 0 ? charted : [{ ...screen, y: 0, h: px(rows.length) }]) {
    const [first, end] = [Math.max(0, tileOf(x) - map.firstColumn), tileOf(x + w) - map.firstColumn];
    for (let row = tileOf(y); row < tileOf(y + h); row++) {
      const blank = rows[row] ?? '';
      rows[row] = blank.slice(0, first) + map.rows[row]?.slice(first, end) + blank.slice(end);
    }
  }
  return { ...map, rows, rooms: [] };
}
