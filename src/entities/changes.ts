import { z } from 'zod';
import { effectsAt, idIn, thingId } from './contentRules.ts';
import { few, kind, total } from './values.ts';

/** One thing that a choice really did. Each kind is named for the effect that does it; `pay` is its price in gold, and `payCredits` in credits. */
export const changeSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum([
      'pay',
      'payCredits',
      'fillBell',
      'gold',
      'credits',
      'embers',
      'heal',
      'loseSpirit',
      'quarters',
      'loseQuarters',
      'hearts',
      'shield',
    ]),
    amount: total,
  }),
  z.object({ kind: z.enum(['relic', 'potion', 'technique', 'curse', 'upgrade', 'remove']), id: thingId }),
  kind('raise', { id: thingId, level: few }),
  kind('debuff', { id: idIn('debuffs') }),
  kind('later', { at: z.enum(['turnStart', 'duelStart', 'fightStart']), effects: effectsAt({ inDuel: true }) }),
]);
export type Change = z.infer<typeof changeSchema>;

/** The gains that a cap can cut short. */
export const CAPPED = [
  'heal',
  'quarters',
  'hearts',
  'shield',
  'potion',
  'relic',
  'raise',
  'upgrade',
  'remove',
  'fillBell',
] as const;

/** A gain that came to less than was promised. */
export const shortfallSchema = z.object({ kind: z.enum(CAPPED), promised: total, amount: total });
export type Shortfall = z.infer<typeof shortfallSchema>;
