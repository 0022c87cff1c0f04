import type { Facing, Point, Rect, Size } from '../rules/geometry.ts';
import type { Body, Legs, Move } from './body.ts';

export type MonsterState = 'idle' | 'walk' | 'run' | 'attack' | 'hit' | 'dead';
export type SpawnSource = 'room_entry' | 'reinforcement' | 'placed' | 'summoned';

/** What an attack does if it reaches the hero and beats Guard. */
export interface Blow {
  /** The attacker's entity id, and its id in the sheet. */
  by: number;
  monster: string;
  bonus: number;
  /** Fixed quarters of a heart, or dice against Spirit. */
  harm: { quarters: number } | { spiritRoll: string };
}

export interface Attack {
  /** Its entry in attacks.json. */
  id: string;
  phase: 'windup' | 'strike' | 'recover';
  /** Ticks into this phase, and the phase's length. */
  ticks: number;
  length: number;
  from: Point;
  /** Where it is aimed: a landing spot on the floor, or a point on a shot's line. */
  aim: Point;
  /** Where it will hurt, shown through the wind-up; null for a shot, which shows its line. */
  zone: Rect | null;
  blow: Blow;
  /** A blow lands at most once. */
  spent: boolean;
  /** Added to its recovery, when it has run into a wall. */
  stunTicks: number;
}

export interface Leap {
  move: Move;
  /** Negative while it crouches. */
  ticks: number;
  /** The middle of the tile that it leaps from. */
  fromX: number;
  legs: Legs;
}

export interface Monster {
  id: number;
  /** Its id in the sheet. */
  kind: string;
  room: number | null;
  source: SpawnSource;
  body: Body;
  /** Where it can be hit. Against terrain every walker has the hero's body, so one jump graph serves all. */
  size: Size;
  facing: Facing;
  level: number;
  health: number;
  maxHealth: number;
  state: MonsterState;
  stateTicks: number;
  /** It rises from the floor, harmless and out of reach, until this is 0. */
  risingTicks: number;
  /** It waits for a duel, and takes no part in real time. */
  duelist: boolean;
  provoked: boolean;
  /** The stronger leader of a pack. */
  champion: boolean;
  /** A boss below half its health. */
  enraged: boolean;
  /** Which of its attacks comes next. */
  attackTurn: number;
  burningTicks: number;
  /** How long the hero has been behind its shield. */
  outflankedTicks: number;
  attack: Attack | null;
  leap: Leap | null;
  cooldownTicks: number;
  staggerImmuneTicks: number;
  hopRestTicks: number;
  /** The sideways speed that a blow has given it, in pixels a second, until friction takes it. */
  knockback: number;
  hurtAtTick: number | null;
  /** When it last took a turn to attack, whether or not the blow came. */
  woundUpAtTick: number;
  attackedAtTick: number | null;
  wander: { direction: Facing | 0; ticksLeft: number };
  /** Where it last made headway, and for how long it has made none. */
  stuck: Point & { ticks: number };
}

/** Whether it takes part in real-time fights at this moment. */
export function isFighting(monster: Monster): boolean {
  return monster.state !== 'dead' && monster.risingTicks === 0 && !monster.duelist;
}

export function enterState(monster: Monster, state: MonsterState): void {
  if (monster.state === state) return;
  monster.state = state;
  monster.stateTicks = 0;
}
