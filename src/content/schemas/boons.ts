import { z } from 'zod';
import { count } from './common.ts';
import { triggerSchema } from './effects.ts';

/** The lasting numbers of boons. Their text is generated from these. */
export const PERKS = [
  'guard',
  'hearts',
  'airJumps',
  'duelBlock',
  'cooldownPercent',
  'creditsPercent',
  'manaShieldPercent',
  'weaponPush',
  'riposteDamage',
  'projectiles',
  'areaPercent',
  'durationPercent',
  'damagePercent',
  'speedPercent',
  'magnetPercent',
  'bellPercent',
  'explodeFaces',
  'dropPercent',
  'rerolls',
  'bindSpare',
  'extraMarks',
  'weaponBonus',
  'weaponDamage',
  'potionSlots',
  'discountPercent',
  'activeSlots',
  'bellTurns',
  'dieBonus',
  'lessEnergy',
  'fewerCards',
  'slowBellPercent',
  'seesSecrets',
  'extraDodges',
  'calmEchoPercent',
  'retainCards',
  'fewerActives',
  'fewerChoices',
  'noWeapon',
  'noRelics',
] as const;
export type Perk = (typeof PERKS)[number];

/** What works without being played: a class's trait, the power of a piece of gear, a relic, or a passive at one of its levels. */
export const boonSchema = z.strictObject({
  perks: z.partialRecord(z.enum(PERKS), count).default({}),
  triggers: z.array(triggerSchema).default([]),
});
export type Boon = z.infer<typeof boonSchema>;
