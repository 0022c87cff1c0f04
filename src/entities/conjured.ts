import { z } from 'zod';
import { idIn } from './contentRules.ts';
import { amount, count, flag, kind, length, listOf, point, signed, speed } from './values.ts';

/** A monster that has just been hit, and when it may be again. */
export const recentHitSchema = z.object({ monster: count, untilTick: count });
export type RecentHit = z.infer<typeof recentHitSchema>;

const formSchema = z.discriminatedUnion('kind', [
  /** It seeks, and goes on through `pierce` more monsters. */
  kind('dart', { speed, pierce: signed }),
  kind('bean', { bounces: signed, poolTicks: count }),
  /** It lies on the floor and hurts what stands in it. */
  kind('flame', { rehitTicks: count, seekDamage: amount }),
  kind('pool', { rehitTicks: count }),
  kind('circle', { rehitTicks: count }),
  kind('wave', { strong: flag }),
  kind('sickle', { speed, outTicks: signed, hoverTicks: signed }),
  kind('kite', {}),
  /** It draws the monsters within its radius. */
  kind('totem', {}),
  kind('hound', { doing: z.enum(['heel', 'chase', 'fetch']) }),
]);
export type Form = z.infer<typeof formSchema>;

/** Something that an active has put in the room. What flies is placed by its middle, what is on the floor by its feet. */
export const conjuredSchema = point.extend({
  id: count,
  /** The active that made it. */
  card: idIn('actives'),
  awakened: flag,
  form: formSchema,
  vx: speed,
  vy: speed,
  /** In pixels. */
  radius: length,
  damage: amount,
  ageTicks: signed,
  /** null for a companion, which stays. */
  ticksLeft: signed.nullable(),
  recentHits: listOf(recentHitSchema),
});
export type Conjured = z.infer<typeof conjuredSchema>;
