import { z } from 'zod';
import { cardSchema } from './cards.ts';
import { id, whole } from './common.ts';

/** A card that is won by binding that monster. Its `echo` is what the monster's ghost does in the room. */
export const familiarSchema = cardSchema.safeExtend({ monster: id });
export type Familiar = z.infer<typeof familiarSchema>;

export const bindingRulesSchema = z.strictObject({
  /** How many monsters of a duel or elite room are marked. */
  marks: whole,
  /** The damage that the last hit may have to spare, times the act's number. */
  sparePerAct: whole,
});
