import { z } from 'zod';
import { idIn } from './contentRules.ts';
import { amount, count, flag, listOf } from './values.ts';

/** A card, a relic or the weapon, and how many of a status's stacks are its doing. Decay leaves fractions. */
const giverSchema = z.object({ by: z.string(), echo: flag, stacks: amount.min(0) });
export type Giver = z.infer<typeof giverSchema>;

/** A status in real time, on a monster or on the hero. */
export const fightStatusSchema = z.object({
  id: idIn('statuses'),
  stacks: count.min(1).default(1),
  /** Until its next step. One that lasts the fight has none. */
  ticksLeft: count,
  givers: listOf(giverSchema).default([]),
});
export type FightStatus = z.infer<typeof fightStatusSchema>;
