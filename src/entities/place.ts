import type { Side } from '../content/index.ts';
import type { Facing, Point, Rect, Size } from '../rules/geometry.ts';
import type { Runner, Steering } from './body.ts';
import type { LevelMap } from './map.ts';
import type { Blow, Monster } from './monster.ts';

/** The hero's body on the map. */
export interface Avatar extends Runner {
  steering: Steering;
  facing: Facing;
  /** Why nothing can hurt the hero, and for how long; the hero blinks only when `hurt`. */
  invulnerable: { reason: 'hurt' | 'parry'; ticksLeft: number } | null;
  /** The weapon's attack, from its start until the next may begin. */
  swing: { ticks: number; side: Facing } | null;
}

/** A projectile of the hero's. Like hazards and pickups, it is placed by its middle. */
export interface Shot extends Point {
  id: number;
  card: string;
  vx: number;
  vy: number;
  speed: number;
  damage: number;
  ticksLeft: number;
}

export type HazardMotion =
  | { kind: 'bolt'; vx: number; vy: number }
  /** Harmless in flight; it lands as a cloud that fills `zone`. */
  | { kind: 'spore'; from: Point; zone: Rect; arcPx: number; flightTicks: number; lingerTicks: number }
  | { kind: 'cloud' };

/** A monster's attack that has left the monster. */
export interface Hazard extends Point {
  id: number;
  size: Size;
  motion: HazardMotion;
  blow: Blow;
  ticksLeft: number;
}

export interface Pickup extends Point {
  id: number;
  kind: 'ember' | 'quarter';
  amount: number;
  /** Where it settles after bursting from a monster. */
  rest: Point;
  ageTicks: number;
  /** Above 0 once it flies to the hero. */
  speed: number;
}

export interface Box extends Point {
  id: number;
  room: number;
  look: string;
  credits: number;
  opened: boolean;
}

/** Something built into the place that the hero can use. Like a box, it is placed by its feet. */
export interface Fixture extends Point {
  id: number;
  kind: 'exit';
}

export interface Barrier {
  id: number;
  side: Side;
  rect: Rect;
}

export interface RoomState {
  /** `known` is a neighbour of a room that has been `entered`. */
  sight: 'hidden' | 'known' | 'entered';
  /** A horde room goes `quiet` if the act's fights run out before it is entered. */
  status: 'waiting' | 'fighting' | 'secured' | 'quiet';
}

export type ExitReason = 'complete' | 'time';

/** The map and everything on it. Each list is in order of creation. */
export interface Place {
  map: LevelMap;
  depth: number;
  /** By room id. */
  roomStates: RoomState[];
  /** The room that the hero is in; null in a corridor. */
  roomId: number | null;
  avatar: Avatar;
  /** The middle of what is on screen. */
  camera: Point;
  monsters: Monster[];
  shots: Shot[];
  hazards: Hazard[];
  pickups: Pickup[];
  boxes: Box[];
  fixtures: Fixture[];
  /** Replaced, never changed, like the map. */
  barriers: readonly Barrier[];
  /** The sealed room, and which of its own monsters are left. */
  encounter: { room: number; monsters: number[] } | null;
  spawnBudget: number;
  fights: number;
  /** Monsters take turns: no wind-up starts before this tick. */
  nextWindupTick: number;
  exitOpened: ExitReason | null;
}
