import type { RoomKind, Side } from '../content/index.ts';
import type { Point, Rect } from '../rules/geometry.ts';

export interface Door {
  side: Side;
  /** The room at the other end of its corridor. */
  to: number;
  /** The gap in the wall, in pixels. */
  rect: Rect;
}

export interface Room {
  /** Its index in the map's rooms. */
  id: number;
  kind: RoomKind;
  template: string;
  mirrored: boolean;
  /** Its place on the minimap's grid. */
  cell: Point;
  /** In pixels, its walls included. */
  bounds: Rect;
  doors: Door[];
  /** Its landmark, on the floor; null in a horde room. */
  focus: Point | null;
}

/** A place's fixed shape. It is replaced, never changed, so caches may go by its identity. */
export interface LevelMap {
  region: string;
  /** One character a tile (see `TILES`). All that lies outside is solid. */
  rows: string[];
  /** The column at which `rows` begin: 0 but in the Wilds, where they are a window that follows the hero. */
  firstColumn: number;
  rooms: Room[];
}
