import { z } from 'zod';
import { type Content, ROOM_KINDS, SIDES } from '../../../content/index.ts';
import { avatar, monsterFor } from './bodies.ts';
import { thingsFor } from './things.ts';
import { count, few, flag, idIn, listOf, point, rect, signed } from './values.ts';

const MOST_TILES = 1_000_000;

const side = z.enum(SIDES);
const cell = few.max(100);
const room = z.object({
  id: few,
  kind: z.enum(ROOM_KINDS),
  template: z.string(),
  mirrored: flag,
  cell: z.object({ x: cell, y: cell }),
  bounds: rect,
  doors: listOf(z.object({ side, to: few, rect })),
  focus: point.nullable(),
});

const rows = listOf(z.string().min(1))
  .min(1)
  .refine((all) => all.every(({ length }) => length === all[0]?.length), 'the rows differ in length')
  .refine((all) => all.length * (all[0]?.length ?? 0) <= MOST_TILES, 'the map is too large');

export function placeFor(content: Content) {
  const regions = new Set([content.village, ...content.acts].map(({ region }) => region));
  const roomState = z.object({
    sight: z.enum(['hidden', 'known', 'entered']),
    status: z.enum(['waiting', 'fighting', 'secured', 'quiet']),
  });
  return z.object({
    map: z.object({ region: idIn(regions), rows, firstColumn: count, rooms: listOf(room) }),
    depth: few,
    land: z.object({ seed: z.string(), stockedTo: signed }).nullable(),
    roomStates: listOf(roomState),
    roomId: few.nullable(),
    avatar,
    camera: point,
    monsters: listOf(monsterFor(content)),
    ...thingsFor(content),
    ledges: listOf(z.object({ column: count, row: few, length: few, ticks: signed, fallen: flag })),
    pivots: listOf(point),
    barriers: listOf(z.object({ id: count, look: z.enum(['bars', 'seal']), side, rect })),
    encounter: z.object({ room: few, monsters: listOf(count), risen: flag, unhurt: flag }).nullable(),
    spawnBudget: signed,
    fights: few,
    slain: count,
    nextWindupTick: count,
    nextReinforcementTick: count,
    exitOpened: z.enum(['complete', 'boss', 'time']).nullable(),
  });
}
