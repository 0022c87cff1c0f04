import { z } from 'zod';
import type { Content } from '../../../content/index.ts';
import { isDiceNotation } from '../../../rules/dice.ts';
import { amount, count, facing, few, flag, idIn, point, rect, signed, size, speed } from './values.ts';

const body = point.extend({ vx: speed, vy: speed, grounded: flag });
const legs = z.object({ coyoteTicks: signed, bufferTicks: signed, airJumpsLeft: few, jumpFromY: amount.nullable() });

export const avatar = z.object({
  body,
  legs,
  steering: z.object({
    move: z.number().min(-1).max(1),
    jumpHeld: flag,
    jumpPressed: flag,
    dropHeld: flag,
    dropPressed: flag,
  }),
  facing,
  invulnerable: z.object({ reason: z.enum(['hurt', 'parry']), ticksLeft: signed }).nullable(),
  swing: z
    .object({
      style: z.enum(['slash', 'doubleSlash', 'shot']),
      ticks: count,
      side: facing,
      target: count.nullable(),
      spoilt: flag,
    })
    .nullable(),
  toldOutOfAmmo: flag,
  asleep: flag,
});

const leap = z.object({
  move: z.object({
    start: z.enum(['walk', 'drop', 'tap', 'jump', 'doubleJump']),
    direction: facing,
    steerFrom: count,
    steerUntil: count,
  }),
  ticks: signed,
  fromX: amount,
  legs,
});

export function blowFor({ monsters }: Content) {
  const spiritRoll = z.string().refine(isDiceNotation, 'expected dice such as 2d6');
  const harm = z.union([z.strictObject({ quarters: few }), z.strictObject({ spiritRoll })]);
  return z.object({ by: count, monster: idIn(monsters), bonus: signed, harm });
}

export function monsterFor(content: Content) {
  const attack = z.object({
    id: idIn(content.attacks),
    phase: z.enum(['windup', 'strike', 'recover']),
    ticks: count,
    length: count,
    from: point,
    aim: point,
    zone: rect.nullable(),
    blow: blowFor(content),
    spent: flag,
    stunTicks: count,
  });
  return z.object({
    id: count,
    kind: idIn(content.monsters),
    room: few.nullable(),
    source: z.enum(['room_entry', 'reinforcement', 'placed', 'summoned']),
    body,
    size,
    facing,
    level: few,
    health: amount,
    maxHealth: amount.positive(),
    state: z.enum(['idle', 'walk', 'run', 'attack', 'hit', 'dead']),
    stateTicks: count,
    risingTicks: count,
    duelist: flag,
    provoked: flag,
    champion: flag,
    enraged: flag,
    attackTurn: count,
    burningTicks: count,
    outflankedTicks: count,
    attack: attack.nullable(),
    leap: leap.nullable(),
    cooldownTicks: signed,
    staggerImmuneTicks: signed,
    hopRestTicks: signed,
    knockback: speed,
    hurtAtTick: count.nullable(),
    woundUpAtTick: signed,
    attackedAtTick: count.nullable(),
    wander: z.object({ direction: z.literal([-1, 0, 1]), ticksLeft: signed }),
    stuck: point.extend({ ticks: count }),
  });
}
