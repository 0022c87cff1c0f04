import { z } from 'zod';
import { duelKindSchema, firstFaultInIntent, intentSchemaWith } from '../content/index.ts';
import { tableCardSchema } from './build.ts';
import { idIn, levelled, withRule } from './contentRules.ts';
import { echoCardsSchema } from './echo.ts';
import { amount, count, few, flag, listOf, point, signed, total } from './values.ts';

const duelCardSchema = levelled(
  tableCardSchema.extend({
    /** Tells copies apart within one duel. */
    uid: count,
  }),
);
export type DuelCard = z.infer<typeof duelCardSchema>;

/** Stacks, by the id of the status. Those that the content lacks are dropped. */
const statusesSchema = withRule(z.record(z.string(), total.min(1)), {
  fault: ({ statuses }, held) =>
    Object.keys(held).flatMap((id) => (statuses.has(id) ? [] : `the content has no "${id}"`))[0],
  standIn: ({ statuses }, held) => Object.fromEntries(Object.entries(held).filter(([id]) => statuses.has(id))),
});
export type Statuses = z.infer<typeof statusesSchema>;

const fighterSchema = z.object({
  block: total,
  statuses: statusesSchema,
  /** How much of each status came from which card or relic, so that they share its damage. */
  givers: z.record(z.string(), z.record(z.string(), amount)),
});
export type Fighter = z.infer<typeof fighterSchema>;

const savedIntentSchema = withRule(intentSchemaWith(total.min(1)), { fault: firstFaultInIntent });

/** The duel face of a monster on the map; `id` is that monster's. It is dead at 0 HP, and stays in the list. */
const duelEnemySchema = fighterSchema
  .extend({
    id: count,
    monster: idIn('monsters'),
    hp: total,
    maxHp: total.min(1),
    intents: listOf(savedIntentSchema),
    intentIndex: few,
    /** Called into this duel by another, and gone when no such other is left. */
    minion: flag,
    /** Called by the bell: its rule sleeps unless it is `atBell`, and what befalls it reaches the map only as the turn ends. */
    called: flag,
    /** The monsters that share its fate, its own among them. Only the called stand for others. */
    standsFor: listOf(count).min(1),
    /** How often the moment of its rule has come. */
    ruleCount: count,
    /** The hits that it has taken this turn. */
    hitsTaken: count.default(0),
    /** It loses its next action. */
    stunned: flag.default(false),
    /** The uids of the cards that it holds until its end. They lie in the exhaust pile. */
    stolen: listOf(count).default([]),
    /** A card binds it by finishing it with at most this much damage left over; null if it is not marked. */
    spare: total.nullable().default(null),
    bound: flag.default(false),
    /** Where it stands for the duel; null until the hero has landed, and at the bell, where no body moves. */
    position: point.nullable(),
  })
  .refine(({ intents, intentIndex }) => intentIndex < intents.length, 'its next intent is not among its intents');
export type Enemy = z.infer<typeof duelEnemySchema>;

export type DuelKind = z.infer<typeof duelKindSchema>;

/** Winning a bell's duel brings no prize, and is no `duelWon` for triggers. */
export function paysOut(kind: DuelKind): boolean {
  return kind !== 'bell';
}

export const duelSchema = z.object({
  kind: duelKindSchema,
  /** null at a bell in the Wilds. */
  room: few.nullable(),
  /** In `opening` the fighters take their places; in `won` the last death plays. The bell's one round ends in `over`. */
  phase: z.enum(['opening', 'hero', 'enemies', 'won', 'over']),
  phaseTicks: signed,
  round: count,
  energy: few,
  hero: fighterSchema,
  enemies: listOf(duelEnemySchema).min(1),
  targetId: count,
  /** The enemies that have yet to act this round. */
  toAct: listOf(count),
  /** The next card drawn is the first. */
  drawPile: z.array(duelCardSchema),
  hand: z.array(duelCardSchema),
  discardPile: z.array(duelCardSchema),
  /** Out of this duel: what was exhausted, and the Powers. */
  exhaustPile: z.array(duelCardSchema),
  /** The Powers that have been played. */
  powers: z.array(duelCardSchema),
  /** The uids of the cards played this turn. */
  played: z.array(count),
  /** The last of them whose effects are done, the latest last. */
  resolved: echoCardsSchema.default([]),
  /** The dice that lie open, the next first, once anything may roll one; and the last that was taken. */
  dice: listOf(few).default([]),
  roll: few.default(0),
  /** In the whole duel. */
  familiarsPlayed: count.default(0),
  keepsBlock: flag.default(false),
  /** How many events have been answered since the last card, potion or change of turn. */
  answered: count.default(0),
  nextUid: count,
  /** Of the turns that have ended, the one that the prize would offer as the echo. */
  dearestTurn: echoCardsSchema.optional(),
});
export type Duel = z.infer<typeof duelSchema>;
