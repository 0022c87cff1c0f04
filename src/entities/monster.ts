import { z } from 'zod';
import { isDiceNotation } from '../rules/dice.ts';
import { bodySchema, legsSchema, moveSchema } from './body.ts';
import { idIn } from './contentRules.ts';
import { fightStatusSchema } from './fightStatus.ts';
import { amount, count, facing, few, flag, listOf, point, signed, size, speed } from './values.ts';

const monsterStateSchema = z.enum(['idle', 'walk', 'run', 'attack', 'hit', 'dead']);
export type MonsterState = z.infer<typeof monsterStateSchema>;

const spawnSourceSchema = z.enum(['room_entry', 'reinforcement', 'placed', 'summoned']);
export type SpawnSource = z.infer<typeof spawnSourceSchema>;

/** What an attack does if it reaches the hero and beats Guard. */
export const blowSchema = z.object({
  /** The attacker's entity id, and its id in the sheet. */
  by: count,
  monster: idIn('monsters'),
  /** The tick of its wind-up's start, which tells one monster's attacks apart. */
  startedAt: count.default(0),
  bonus: signed,
  /** Fixed quarters of a heart, or dice against Spirit. */
  harm: z.union([
    z.strictObject({ quarters: few }),
    z.strictObject({ spiritRoll: z.string().refine(isDiceNotation, 'expected dice such as 2d6') }),
  ]),
});
export type Blow = z.infer<typeof blowSchema>;

const monsterAttackSchema = z.object({
  /** Its entry in attacks.json. */
  id: idIn('attacks'),
  phase: z.enum(['windup', 'strike', 'recover']),
  /** Ticks into this phase, and the phase's length. */
  ticks: count,
  length: count,
  from: point,
  /** Where it is aimed: a landing spot on the floor, or a point on a shot's line. */
  aim: point,
  blow: blowSchema,
  /** A blow lands at most once. */
  spent: flag,
  /** Added to its recovery, when it has run into a wall. */
  stunTicks: count,
});
export type Attack = z.infer<typeof monsterAttackSchema>;

/** An attack whose zone was on the hero during its wind-up, and which has not touched them yet. */
export const nearMissSchema = blowSchema
  .pick({ by: true, startedAt: true })
  .extend({ attack: idIn('attacks'), released: flag });
export type NearMiss = z.infer<typeof nearMissSchema>;

/** Whether two blows, or near misses, come from the same attack. */
export function isSameAttack(a: Pick<Blow, 'by' | 'startedAt'>, b: Pick<Blow, 'by' | 'startedAt'>): boolean {
  return a.by === b.by && a.startedAt === b.startedAt;
}

const leapSchema = z.object({
  move: moveSchema,
  /** Negative while it crouches. */
  ticks: signed,
  /** The middle of the tile that it leaps from. */
  fromX: amount,
  legs: legsSchema,
});
export type Leap = z.infer<typeof leapSchema>;

export const monsterSchema = z.object({
  id: count,
  /** Its id in the sheet. */
  kind: idIn('monsters'),
  room: few.nullable(),
  source: spawnSourceSchema,
  body: bodySchema,
  /** Where it can be hit. Against terrain every walker has the hero's body, so one jump graph serves all. */
  size,
  facing,
  level: few,
  health: amount,
  maxHealth: amount.positive(),
  state: monsterStateSchema,
  stateTicks: count,
  /** It rises from the floor, harmless and out of reach, until this is 0. */
  risingTicks: count,
  /** It waits for a duel, and takes no part in real time. */
  duelist: flag,
  provoked: flag,
  /** The stronger leader of a pack. */
  champion: flag,
  /** How far a boss has come through its `phases`; 0 before the first. */
  bossPhase: few,
  /** Which of its attacks comes next. */
  attackTurn: count,
  statuses: listOf(fightStatusSchema),
  /** How often the hero has dodged each of its attacks, and how often the weapon has missed it. */
  dodged: z.record(z.string(), count).default(() => ({})),
  missed: count.default(0),
  /** How long the hero has been behind its shield. */
  outflankedTicks: count,
  attack: monsterAttackSchema.nullable(),
  leap: leapSchema.nullable(),
  cooldownTicks: signed,
  staggerImmuneTicks: signed,
  hopRestTicks: signed,
  /** The sideways speed that a blow has given it, in pixels a second, until friction takes it. */
  knockback: speed,
  hurtAtTick: count.nullable(),
  /** When it last took a turn to attack, whether or not the blow came. */
  woundUpAtTick: signed,
  attackedAtTick: count.nullable(),
  wander: z.object({ direction: z.literal([-1, 0, 1]), ticksLeft: signed }),
  /** Where it last made headway, and for how long it has made none. */
  stuck: point.extend({ ticks: count }),
});
export type Monster = z.infer<typeof monsterSchema>;

/** Whether it takes part in real-time fights at this moment. */
export function isFighting(monster: Monster): boolean {
  return monster.state !== 'dead' && monster.risingTicks === 0 && !monster.duelist;
}

export function enterState(monster: Monster, state: MonsterState): void {
  if (monster.state === state) return;
  monster.state = state;
  monster.stateTicks = 0;
}

/** It ran into a wall, and has not yet come to. */
export function isStunned(attack: Attack | null): boolean {
  return attack?.phase === 'recover' && attack.ticks < attack.stunTicks;
}
