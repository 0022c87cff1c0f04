import { TILES } from '../content/index.ts';
import type { LevelMap, Place } from '../entities/index.ts';
import { type Rect, union } from '../rules/geometry.ts';
import { tileOf } from '../rules/units.ts';
import type { SeenRoom } from './view.ts';

export function roomsInSight({ map, roomStates, boxes }: Place): SeenRoom[] {
  const seen: SeenRoom[] = [];
  for (const { id, kind, bounds, doors } of map.rooms) {
    const state = roomStates[id];
    if (!state || state.sight === 'hidden') continue;
    const entered = state.sight === 'entered';
    const hasBoxes = boxes.some((box) => box.room === id && !box.opened);
    seen.push({ id, kind, bounds, doors: entered ? doors : [], entered, status: state.status, hasBoxes });
  }
  return seen;
}

function passagesFrom(map: LevelMap, room: SeenRoom): Rect[] {
  return room.doors.map(({ to, rect }) =>
    union(rect, map.rooms[to]?.doors.find((door) => door.to === room.id)?.rect ?? rect),
  );
}

/** The map with all but these rooms and their passages filled in. */
export function chartOf(map: LevelMap, rooms: readonly SeenRoom[]): LevelMap {
  const rows = map.rows.map((row) => TILES.solid.repeat(row.length));
  for (const { x, y, w, h } of rooms.flatMap((room) => [room.bounds, ...passagesFrom(map, room)])) {
    const [first, end] = [tileOf(x), tileOf(x + w)];
    for (let row = tileOf(y); row < tileOf(y + h); row++) {
      const blank = rows[row] ?? '';
      rows[row] = blank.slice(0, first) + map.rows[row]?.slice(first, end) + blank.slice(end);
    }
  }
  return { region: map.region, rows, firstColumn: 0, rooms: [] };
}
