import { z } from 'zod';
import { ROOM_KINDS, SIDES } from '../content/index.ts';
import { idWhere } from './contentRules.ts';
import { count, few, flag, listOf, point, rect } from './values.ts';

const MOST_TILES = 1_000_000;

const doorSchema = z.object({
  side: z.enum(SIDES),
  /** The room at the other end of its corridor. */
  to: few,
  /** The gap in the wall, in pixels. */
  rect,
});
export type Door = z.infer<typeof doorSchema>;

const roomSchema = z.object({
  /** Its index in the map's rooms. */
  id: few,
  kind: z.enum(ROOM_KINDS),
  template: z.string(),
  mirrored: flag,
  /** Its place on the minimap's grid. */
  cell: z.object({ x: few.max(100), y: few.max(100) }),
  /** In pixels, its walls included. */
  bounds: rect,
  doors: listOf(doorSchema),
  /** Its landmark, on the floor; null in a horde room. */
  focus: point.nullable(),
  /** The other room of its fork. */
  twin: few.nullable().default(null),
});
export type Room = z.infer<typeof roomSchema>;

/** A place's fixed shape. It is replaced, never changed, so caches may go by its identity. */
export const levelMapSchema = z.object({
  region: idWhere(({ village, regions }, id) => id === village.region || regions.has(id)),
  /** One character a tile (see `TILES`). All that lies outside is solid. */
  rows: listOf(z.string().min(1))
    .min(1)
    .refine((rows) => rows.every(({ length }) => length === rows[0]?.length), 'the rows differ in length')
    .refine((rows) => rows.length * (rows[0]?.length ?? 0) <= MOST_TILES, 'the map is too large'),
  /** The column at which `rows` begin: 0 but in the Wilds, where they are a window that follows the hero. */
  firstColumn: count,
  rooms: listOf(roomSchema),
});
export type LevelMap = z.infer<typeof levelMapSchema>;
