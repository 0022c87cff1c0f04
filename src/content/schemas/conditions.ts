import { z } from 'zod';
import { id, nonNegative, total } from './common.ts';
import { COUNTERS, type Counter, countKey } from './counters.ts';

const bounds = { atLeast: nonNegative.optional(), atMost: nonNegative.optional() };
/** For what a profile heaps up. */
const wideBounds = { atLeast: total.optional(), atMost: total.optional() };

function hasOneBound({ atLeast, atMost }: { atLeast?: number; atMost?: number }): boolean {
  return (atLeast === undefined) !== (atMost === undefined);
}

export const cardTypeSchema = z.enum(['Attack', 'Skill', 'Power']);
export const duelKindSchema = z.enum(['duel', 'elite', 'boss', 'bell']);
/** Down through the acts, or a trip to the Wilds. */
export const runKindSchema = z.enum(['descent', 'wilds']);
export const outcomeSchema = z.enum(['cleared', 'extracted', 'died']);

const ONE_BOUND = 'give either atLeast or atMost';

/**
 * `healthPercent` and `standsFor` are the monster's: the one whose rule it is, or the target. `crowd` is all the monsters
 * for whom the enemies stand. The rest are the hero's or the duel's.
 */
const NUMBERS = [
  'act',
  'night',
  'spiritPercent',
  'healthPercent',
  'block',
  'round',
  'cardsPlayed',
  'enemies',
  'crowd',
  'standsFor',
  'energy',
  'roll',
  'echoCards',
  'familiarsPlayed',
] as const;
/** `attacking` is the monster's intent, and `inEcho` says that the held echo has the card whose effect it is. `familiar` is of the card that is played. */
const FLAGS = ['unhurt', 'attacking', 'bellFull', 'inEcho', 'familiar', 'holdsFamiliar'] as const;

const PROFILE_NUMBERS = [
  'lossesInARow',
  'nightsOpen',
  'bank',
  'heroes',
  'heroLevel',
  'kindsBound',
  'kindsMet',
  'lordsAtRest',
  'lastNight',
  'lastAct',
] as const;
const PROFILE_IDS = ['heroClass', 'wears', 'lastKiller', 'lastRegion', 'lastBoss'] as const;
/** `ever` counts all that the player has done. `inRun` counts the run that is on, or else the last. With `different`, they count subjects. */
const PROFILE_COUNTS = ['ever', 'inRun'] as const;

/** What the profile knows, with a run on or not. Those that begin with `last` are of the last run that counted. */
export const PROFILE_FACTS = [
  ...PROFILE_COUNTS,
  ...PROFILE_NUMBERS,
  ...PROFILE_IDS,
  'lastKind',
  'lastOutcome',
] as const;

/** What a run holds: its gold, the potions on its belt and its awakened cards. */
const HELD = ['gold', 'potions', 'awakened'] as const;
/** What is known as a lord is beaten. `inFight` counts from its entrance. */
export const REST_FACTS = [...HELD, 'inFight', 'echoCards', 'night'] as const;

const counter = z.enum(Object.keys(COUNTERS) as Counter[]);

/** A test of one fact. Effects, triggers, monsters' rules and bosses' phases all take lists of these, which must all hold. */
const conditionSchema = z.discriminatedUnion('fact', [
  z.strictObject({ fact: z.enum(NUMBERS), ...bounds }).refine(hasOneBound, ONE_BOUND),
  z
    .strictObject({ fact: z.enum(['heroStatus', 'monsterStatus']), status: id, ...bounds })
    .refine(hasOneBound, ONE_BOUND),
  z.strictObject({ fact: z.literal('cardType'), is: cardTypeSchema }),
  z.strictObject({ fact: z.literal('lastCard'), is: cardTypeSchema }),
  z.strictObject({ fact: z.literal('duelKind'), is: duelKindSchema }),
  z.strictObject({ fact: z.literal('given'), is: id }),
  z.strictObject({ fact: z.literal('region'), is: id }),
  z.strictObject({ fact: z.literal('chose'), is: z.string().regex(/^[^.]+\.[^.]+$/, 'expected EVENT.CHOICE') }),
  z.strictObject({ fact: z.enum(FLAGS), is: z.boolean() }),
  z
    .strictObject({
      fact: z.enum([...PROFILE_COUNTS, 'inFight']),
      count: counter,
      of: id.optional(),
      different: z.boolean().optional(),
      ...wideBounds,
    })
    .refine(hasOneBound, ONE_BOUND),
  z.strictObject({ fact: z.enum(PROFILE_NUMBERS), ...wideBounds }).refine(hasOneBound, ONE_BOUND),
  z.strictObject({ fact: z.enum(HELD), ...bounds }).refine(hasOneBound, ONE_BOUND),
  z.strictObject({ fact: z.enum(PROFILE_IDS), is: id }),
  z.strictObject({ fact: z.literal('lastKind'), is: runKindSchema }),
  z.strictObject({ fact: z.literal('lastOutcome'), is: outcomeSchema }),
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
  if ('count' in condition) return `${fact}-${countKey(condition.count, condition.of)}-${bound}`;
  return 'status' in condition ? `${fact}-${condition.status}-${bound}` : `${fact}-${bound}`;
}

/** Effects in a row that have the same conditions are tested once, and written as one sentence. */
export function isSameTest(a: readonly Condition[] = [], b: readonly Condition[] = []): boolean {
  return a.length === b.length && a.map(conditionKey).join() === b.map(conditionKey).join();
}

/** The number that it tests against; 0 if it has none. */
export function boundOf(condition: Condition | undefined): number {
  return condition && !('is' in condition) ? (condition.atLeast ?? condition.atMost ?? 0) : 0;
}
