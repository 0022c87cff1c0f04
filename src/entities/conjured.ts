import { z } from 'zod';
import { idIn } from './contentRules.ts';
import { type KindState, kindStateIn } from './kindState.ts';
import { amount, count, flag, length, listOf, point, signed, speed } from './values.ts';

/** A monster that has just been hit, and when it may be again. */
export const recentHitSchema = z.object({ monster: count, untilTick: count });
export type RecentHit = z.infer<typeof recentHitSchema>;

/** Something that an active has put in the room. What flies is placed by its middle, what is on the floor by its feet. */
export const conjuredSchema = point.extend({
  id: count,
  /** The active that made it. */
  card: idIn('actives'),
  awakened: flag,
  form: kindStateIn('forms'),
  vx: speed,
  vy: speed,
  /** In pixels. */
  radius: length,
  damage: amount,
  /** It draws the monsters within its radius away from the hero. */
  lures: flag,
  ageTicks: signed,
  /** null for a companion, which stays. */
  ticksLeft: signed.nullable(),
  recentHits: listOf(recentHitSchema),
});
export type Conjured<State extends KindState = KindState> = Omit<z.infer<typeof conjuredSchema>, 'form'> & {
  form: State;
};
