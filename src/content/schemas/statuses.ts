import { z } from 'zod';
import { duration, nonNegative, whole } from './common.ts';

/** Something that a fighter has some stacks of. Its help text is generated from its duel face. */
export const statusSchema = z.strictObject({
  /** A card gives more of it at a higher level. */
  growsWithLevel: z.boolean().default(false),
  duel: z.strictObject({
    /** For each stack: added to each hit of its bearer's attacks. */
    attackBonus: whole.default(0),
    /** For each stack: dealt to its bearer through block, to an enemy before it acts and to the hero as the turn ends. */
    turnDamage: whole.default(0),
    /** For each stack: dealt to the attacker for each hit on its bearer. */
    counterDamage: whole.default(0),
    /** Whatever the stacks: on the attacks that its bearer makes, and on those that it takes. */
    dealtMultiplier: nonNegative.default(1),
    takenMultiplier: nonNegative.default(1),
    /** The stacks lost as its bearer's turn ends. */
    decay: whole.default(0),
  }),
  /** On a monster in real time, where it lasts so long from when it was last given. Without this it is not given there. */
  fight: z.strictObject({ durationMs: duration, stopsHealing: z.boolean().default(false) }).optional(),
});
