import { TILES } from '../content/index.ts';
import type { LevelMap, Place } from '../entities/index.ts';
import { type Rect, union } from '../rules/geometry.ts';
import { px, tileOf } from '../rules/units.ts';
import type { SeenRoom } from './view.ts';

export function roomsInSight({ map, roomStates, boxes }: Place): SeenRoom[] {
  const seen: SeenRoom[] = [];
  const shut = boxes.filter(({ opened }) => !opened);
  for (const { id, kind, bounds, doors } of map.rooms) {
    const state = roomStates[id];
    if (!state || state.sight === 'hidden') continue;
    const entered = state.sight === 'entered';
    const hasBoxes = shut.some((box) => box.room === id);
    seen.push({ id, kind, bounds, doors: entered ? doors : [], entered, status: state.status, hasBoxes });
  }
  return seen;
}

function passagesFrom(map: LevelMap, room: SeenRoom): Rect[] {
  return room.doors.map(({ to, rect }) =>
    union(rect, map.rooms[to]?.doors.find((door) => door.to === room.id)?.rect ?? rect),
  );
}

/** The map with all but these rooms and their passages filled in; in open land, all but the screen's width. */
export function chartOf(map: LevelMap, rooms: readonly SeenRoom[], screen: Rect): LevelMap {
  const rows = map.rows.map((row) => TILES.solid.repeat(row.length));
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
