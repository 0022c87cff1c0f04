import type { Option, Service, Side } from '../content/index.ts';
import type { Facing, Point, Rect, Size } from '../rules/geometry.ts';
import type { Runner, Steering } from './body.ts';
import type { Conjured } from './conjured.ts';
import type { LevelMap } from './map.ts';
import type { Blow, Monster } from './monster.ts';

/** The hero's body on the map. */
export interface Avatar extends Runner {
  steering: Steering;
  facing: Facing;
  /** Why nothing can hurt the hero, and for how long; the hero blinks only when `hurt`. */
  invulnerable: { reason: 'hurt' | 'parry'; ticksLeft: number } | null;
  /** The weapon's attack, from its start until the next may begin. */
  swing: Swing | null;
  /** Having no arrows is said once, until there are some again. */
  toldOutOfAmmo: boolean;
  /** Lying in an inn bed, until the player steers. */
  asleep: boolean;
}

export interface Swing {
  style: 'slash' | 'doubleSlash' | 'shot';
  ticks: number;
  side: Facing;
  /** The monster that a shot or a Double Slash is meant for. */
  target: number | null;
  /** The weapon was changed part of the way through. */
  spoilt: boolean;
}

/** It only shows a roll that was made as it left the bow. */
export interface Arrow extends Point {
  id: number;
  /** The ammunition that it looks like. */
  item: string | null;
  vx: number;
  vy: number;
  /** A hit homes on its monster; a miss flies straight on. */
  flight: { target: number; damage: number } | { leftPx: number };
  /** When its victim's loot drops, whatever the distance. */
  lootAtTick: number;
}

export type HazardMotion =
  | { kind: 'bolt'; vx: number; vy: number }
  /** Harmless in flight; it lands as a cloud that fills `zone`. */
  | { kind: 'spore'; from: Point; zone: Rect; arcPx: number; flightTicks: number; lingerTicks: number }
  | { kind: 'cloud' }
  /** It runs along its floor until that ends. */
  | { kind: 'wave'; vx: number };

/** A monster's attack that has left the monster. Like a pickup, it is placed by its middle. */
export interface Hazard extends Point {
  id: number;
  look: string;
  size: Size;
  motion: HazardMotion;
  blow: Blow;
  ticksLeft: number;
}

export interface Pickup extends Point {
  id: number;
  kind: 'ember' | 'quarter' | 'item' | 'credit';
  item: string | null;
  amount: number;
  /** Where it settles after bursting from a monster. */
  rest: Point;
  /** Negative until it drops; it is not there to be seen before. */
  ageTicks: number;
  /** Above 0 once it flies to the hero. */
  speed: number;
}

/** The look of a box that also awakens or raises a held card. */
export const CHEST = 'chest';

export interface Box extends Point {
  id: number;
  /** null in the Wilds. */
  room: number | null;
  look: string;
  credits: number;
  opened: boolean;
}

/** Something built into the place that the hero can use. Like a box, it is placed by its feet. */
export interface Fixture extends Point {
  id: number;
  kind: 'exit' | 'stair' | 'campfire' | 'stall' | 'omen' | 'bell' | 'milestone' | Service;
  /** A campfire, an omen and a bell serve once. */
  used?: boolean;
  /** The event that an omen tells. */
  event?: string;
  /** A stall's stock, laid out when the hero first looks. */
  wares?: (Option & { sold: boolean })[];
  /** The room whose fight a bell can stop. */
  room?: number;
  /** What a milestone says. */
  metres?: number;
}

export interface Barrier {
  id: number;
  /** `bars` close a room for a fight; a `seal` keeps the boss's door shut. */
  look: 'bars' | 'seal';
  side: Side;
  rect: Rect;
}

/** A run of crumbling tiles that the hero has stood on. */
export interface Ledge {
  column: number;
  row: number;
  length: number;
  ticks: number;
  fallen: boolean;
}

export interface RoomState {
  /** `known` is a neighbour of a room that has been `entered`. */
  sight: 'hidden' | 'known' | 'entered';
  /** A horde room goes `quiet` if the act's fights run out before it is entered. */
  status: 'waiting' | 'fighting' | 'secured' | 'quiet';
}

export type ExitReason = 'complete' | 'boss' | 'time';

/** The map and everything on it. Each list is in order of creation. */
export interface Place {
  map: LevelMap;
  depth: number;
  /** The open land of the village and the Wilds, with the last chunk whose finds have been set out; null below ground. */
  land: { seed: string; stockedTo: number } | null;
  /** By room id. */
  roomStates: RoomState[];
  /** The room that the hero is in; null in a corridor. */
  roomId: number | null;
  avatar: Avatar;
  /** The middle of what is on screen. */
  camera: Point;
  monsters: Monster[];
  conjured: Conjured[];
  arrows: Arrow[];
  /** Shot in the sealed room, by item; they come back when it is secured. */
  spentAmmo: Record<string, number>;
  hazards: Hazard[];
  pickups: Pickup[];
  boxes: Box[];
  fixtures: Fixture[];
  ledges: Ledge[];
  /** Where the swinging logs hang. */
  pivots: Point[];
  /** Replaced, never changed, like the map. */
  barriers: readonly Barrier[];
  /** The sealed room, and which of its own monsters are left. */
  encounter: { room: number; monsters: number[]; risen: boolean; unhurt: boolean } | null;
  spawnBudget: number;
  fights: number;
  /** Reinforcements killed. */
  slain: number;
  /** Monsters take turns: no wind-up starts before this tick. */
  nextWindupTick: number;
  nextReinforcementTick: number;
  exitOpened: ExitReason | null;
}

/** A map with the hero on it and nothing else. */
/** The rest is assigned, not spread, so that all places have one shape and the code that reads them stays compiled. */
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
    pickups: [],
    boxes: [],
    fixtures: [],
    ledges: [],
    pivots: [],
    barriers: [],
    encounter: null,
    spawnBudget: 0,
    fights: 0,
    slain: 0,
    nextWindupTick: 0,
    nextReinforcementTick: 0,
    exitOpened: null,
  };
  return Object.assign(place, rest);
}
