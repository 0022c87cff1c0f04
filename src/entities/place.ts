import { z } from 'zod';
import { centreOf, distance, minBy } from '../rules/geometry.ts';
import { runnerSchema, steeringSchema } from './body.ts';
import { conjuredSchema } from './conjured.ts';
import { idIn } from './contentRules.ts';
import { type LevelMap, levelMapSchema, type Room } from './map.ts';
import { monsterSchema, nearMissSchema } from './monster.ts';
import { ruleInPlaySchema, secretSchema } from './roomRule.ts';
import {
  ammunitionId,
  arrowSchema,
  barrierSchema,
  boxSchema,
  fixtureSchema,
  hazardSchema,
  ledgeSchema,
  pickupSchema,
} from './things.ts';
import { count, facing, few, flag, listOf, point, signed, total } from './values.ts';

const swingSchema = z.object({
  style: z.enum(['slash', 'doubleSlash', 'shot']),
  ticks: count,
  side: facing,
  /** The monster that a shot or a Double Slash is meant for. */
  target: count.nullable(),
  /** The weapon was changed part of the way through. */
  spoilt: flag,
});
export type Swing = z.infer<typeof swingSchema>;

/** The hero's body on the map. */
const avatarSchema = runnerSchema.extend({
  steering: steeringSchema,
  facing,
  /** Why nothing can hurt the hero, and for how long; the hero blinks only when `hurt`. */
  invulnerable: z.object({ reason: z.enum(['hurt', 'parry']), ticksLeft: signed }).nullable(),
  /** The weapon's attack, from its start until the next may begin. */
  swing: swingSchema.nullable(),
  /** Having no arrows is said once, until there are some again. */
  toldOutOfAmmo: flag,
  /** Lying in an inn bed, until the player steers. */
  asleep: flag,
});
export type Avatar = z.infer<typeof avatarSchema>;

const roomStateSchema = z.object({
  /** `known` is a neighbour of a room that has been `entered`. */
  sight: z.enum(['hidden', 'known', 'entered']),
  /** A horde room goes `quiet` if the act's fights run out before it is entered. */
  status: z.enum(['waiting', 'fighting', 'secured', 'quiet']),
  /** It was secured without a fight, by the win in its twin. */
  forgone: flag.optional(),
  /** What securing it gives. */
  prize: idIn('prizes').nullable().default(null),
  /** What its fight is played under. Its icon is `icons/rule_ID`. */
  rule: idIn('roomRules').nullable().default(null),
});
export type RoomState = z.infer<typeof roomStateSchema>;

const exitReasonSchema = z.enum(['complete', 'boss', 'time']);
export type ExitReason = z.infer<typeof exitReasonSchema>;

/** The map and everything on it. Each list is in order of creation. */
export const placeSchema = z.object({
  map: levelMapSchema,
  depth: few,
  /** The open land of the village and the Wilds, with the last chunk whose finds have been set out; null below ground. */
  land: z.object({ seed: z.string(), stockedTo: signed }).nullable(),
  /** By room id. */
  roomStates: listOf(roomStateSchema),
  /** The room that the hero is in; null in a corridor. */
  roomId: few.nullable(),
  avatar: avatarSchema,
  /** The middle of what is on screen. */
  camera: point,
  monsters: listOf(monsterSchema),
  conjured: listOf(conjuredSchema),
  arrows: listOf(arrowSchema),
  /** Shot in the sealed room, by item; they come back when it is secured. */
  spentAmmo: z.record(ammunitionId, total),
  hazards: listOf(hazardSchema),
  nearMisses: listOf(nearMissSchema).default(() => []),
  pickups: z.array(pickupSchema),
  boxes: listOf(boxSchema),
  fixtures: listOf(fixtureSchema),
  ledges: listOf(ledgeSchema),
  /** Where the swinging logs hang. */
  pivots: listOf(point),
  /** Replaced, never changed, like the map. */
  barriers: listOf(barrierSchema).readonly(),
  /** The sealed room, and which of its own monsters are left. */
  encounter: z.object({ room: few, monsters: listOf(count), risen: flag, unhurt: flag }).nullable(),
  rule: ruleInPlaySchema.nullable().default(null),
  secret: secretSchema.nullable().default(null),
  /** The prize of a room that has just been secured, on its way to the hero. */
  prizeDue: z
    .object({ room: few, prize: idIn('prizes'), ticksLeft: signed })
    .nullable()
    .default(null),
  /** Where the draught in a long passage is carrying the hero's feet. */
  carriedTo: point.nullable().default(null),
  spawnBudget: signed,
  fights: few,
  /** Reinforcements killed. */
  slain: count,
  /** Monsters take turns: no wind-up starts before this tick. */
  nextWindupTick: count,
  nextReinforcementTick: count,
  exitOpened: exitReasonSchema.nullable(),
});
export type Place = z.infer<typeof placeSchema>;

/** `rest` is assigned, not spread, so that all places have one shape and the code that reads them stays compiled. */
export function createPlace(map: LevelMap, avatar: Avatar, rest: Partial<Place>): Place {
  const place: Place = {
    map,
    depth: 0,
    land: null,
    roomStates: [],
    roomId: null,
    avatar,
    camera: { x: avatar.body.x, y: avatar.body.y },
    monsters: [],
    conjured: [],
    arrows: [],
    spentAmmo: {},
    hazards: [],
    nearMisses: [],
    pickups: [],
    boxes: [],
    fixtures: [],
    ledges: [],
    pivots: [],
    barriers: [],
    encounter: null,
    rule: null,
    secret: null,
    prizeDue: null,
    carriedTo: null,
    spawnBudget: 0,
    fights: 0,
    slain: 0,
    nextWindupTick: 0,
    nextReinforcementTick: 0,
    exitOpened: null,
  };
  return Object.assign(place, rest);
}

/** The room that the hero is in, if any. */
export function currentRoom({ map, roomId }: Place): Room | undefined {
  return roomId === null ? undefined : map.rooms[roomId];
}

/** The same; but in a corridor, the nearest room that has been entered. */
export function nearestRoom(place: Place): Room | undefined {
  const entered = place.map.rooms.filter(({ id }) => place.roomStates[id]?.sight === 'entered');
  return currentRoom(place) ?? minBy(entered, ({ bounds }) => distance(centreOf(bounds), place.avatar.body));
}

export function isBossDoorSealed({ barriers }: Place): boolean {
  return barriers.some(({ look }) => look === 'seal');
}
