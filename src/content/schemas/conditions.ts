import { z } from 'zod';
import { id, nonNegative } from './common.ts';

const bounds = { atLeast: nonNegative.optional(), atMost: nonNegative.optional() };

function hasOneBound({ atLeast, atMost }: { atLeast?: number; atMost?: number }): boolean {
  return (atLeast === undefined) !== (atMost === undefined);
}

const ONE_BOUND = 'give either atLeast or atMost';

/** `block` and `spiritPercent` are the hero's. `healthPercent` is the monster's: the one whose rule it is, or the target. */
const NUMBERS = ['act', 'night', 'spiritPercent', 'healthPercent', 'block', 'round', 'cardsPlayed', 'enemies'] as const;

/** A test of one fact. Triggers, monsters' rules and bosses' phases all take lists of these, which must all hold. */
const conditionSchema = z.discriminatedUnion('fact', [
  z.strictObject({ fact: z.enum(NUMBERS), ...bounds }).refine(hasOneBound, ONE_BOUND),
  z
    .strictObject({ fact: z.enum(['heroStatus', 'monsterStatus']), status: id, ...bounds })
    .refine(hasOneBound, ONE_BOUND),
  z.strictObject({ fact: z.literal('cardType'), is: z.enum(['Attack', 'Skill', 'Power']) }),
  z.strictObject({ fact: z.literal('duelKind'), is: z.enum(['duel', 'elite', 'boss', 'bell']) }),
  z.strictObject({ fact: z.literal('unhurt'), is: z.boolean() }),
]);

export type Condition = z.infer<typeof conditionSchema>;
export type Fact = Condition['fact'];

/** Conditions for a place where only these facts are known. */
export function conditionsOn(known: readonly Fact[]) {
  const message = `only these facts are known here: ${known.join(', ')}`;
  return z.array(conditionSchema.refine(({ fact }) => known.includes(fact), { message, path: ['fact'] }));
}

/** Names a condition, as in `cardType-Attack` or `heroStatus-burn-atLeast-1`. */
export function conditionKey(condition: Condition): string {
  if ('is' in condition) return `${condition.fact}-${condition.is}`;
  const { fact, atLeast, atMost } = condition;
  const bound = atLeast === undefined ? `atMost-${atMost}` : `atLeast-${atLeast}`;
  return 'status' in condition ? `${fact}-${condition.status}-${bound}` : `${fact}-${bound}`;
}
