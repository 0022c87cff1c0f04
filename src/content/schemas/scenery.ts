import { z } from 'zod';
import { ROOM_KINDS } from '../roomTemplate.ts';
import { art, colour, count, nonNegative, positive, share, size, whole } from './common.ts';

const some = z.array(art).min(1);
const any = z.array(art).default([]);
const point = z.strictObject({ x: z.number(), y: z.number() });

/** A drawing, and how many tiles of clear floor or ceiling, and of air, it needs. */
const propSchema = z.strictObject({
  name: art,
  wide: count,
  high: count,
  weight: positive,
  /** How far below its origin its flame is, if it has one. */
  flameY: z.number().optional(),
});

/** What a dungeon's rooms are built from. */
const hallSchema = z.strictObject({
  /** `window` bounds the hole in the panel's `_pierced` twin, from its top left corner. */
  walls: z.array(z.strictObject({ name: art, window: point.extend(size.shape) })).min(1),
  /** Of one room: the colour that its walls are dyed, and that of the glow behind its set piece. */
  lights: z.array(z.strictObject({ walls: colour, glow: colour })).min(1),
  pieces: some,
  ornaments: some,
  /** What stands round a room's focus, by its distance to the side. */
  atFocus: z.partialRecord(z.enum(ROOM_KINDS), z.array(z.strictObject({ name: art, dx: z.number() }))),
});

/** How a region is dressed. Its backdrop is in the folder of art that has its id. */
export const scenerySchema = z.strictObject({
  /** The colours in which the backdrop ends, above and below. */
  zenith: colour,
  land: colour,
  mist: colour,
  /** What drifts in the air. */
  motes: z.strictObject({
    name: art.default('fx/mote'),
    count: whole.max(200),
    /** In pixels a millisecond. */
    drift: point,
    size: positive,
    alpha: share,
    tint: colour,
    /** How far its alpha swings. */
    twinkle: share.default(0.3),
    /** It keeps this slant, or else tumbles. */
    turn: z.number().optional(),
  }),
  /** Each is drawn as often as it is listed. */
  tiles: z
    .strictObject({
      top: some,
      fill: some,
      rare: some,
      /** The overlays for a top corner, less their `_left` and `_right`. */
      corner: art,
      moss: any,
      grass: any,
      drips: any,
      corridor: any,
      /** Larger drawings, set into thick rock. */
      inlays: any,
    })
    .refine(({ moss, grass }) => moss.length > 0 || grass.length === 0, 'grass needs moss to grow on'),
  standing: z.array(propSchema).min(1),
  hanging: z.array(propSchema).default([]),
  /** In open country, the share of plots that have a far tree, and its dye. */
  wood: z.strictObject({ share, tint: colour }).optional(),
  hall: hallSchema.optional(),
  /** In the village, by column: what stands between the buildings, back to front, and the lights. */
  street: z
    .strictObject({
      yards: z.array(z.strictObject({ name: art, column: nonNegative })).default([]),
      lamps: z.array(nonNegative).default([]),
      garlands: z.array(nonNegative).default([]),
    })
    .prefault({}),
});

/**
 * A ruin keeps a wall at each end, a court has none and a wing has half of one.
 * A cloister is all windows, and a vault nearly all wall.
 */
export const LAYOUTS = ['ruin', 'court', 'wing', 'cloister', 'vault'] as const;

/** What one room has on every night, in place of what the seed would deal it. */
export const roomLookSchema = z.strictObject({
  /** Its first set piece. */
  art,
  /** Where that stands on the main floor, as a share of the room's width. If left out, wherever most of it shows. */
  across: share.optional(),
  layout: z.enum(LAYOUTS).optional(),
});

export type RoomLook = z.infer<typeof roomLookSchema>;
export type Layout = (typeof LAYOUTS)[number];
export type SceneryDef = z.infer<typeof scenerySchema>;
export type HallDef = z.infer<typeof hallSchema>;
export type Prop = z.infer<typeof propSchema>;
