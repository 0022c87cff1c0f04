import { z } from 'zod';
import { count, id, off, several, total } from './common.ts';
import { conditionsOn } from './conditions.ts';
import { DUEL_FACTS } from './effects.ts';

function kindOf<Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) {
  return z.strictObject({ kind: z.literal(kind), ...shape });
}

/** `value` is what an act and a Night multiply, so a save allows more of it than the content does. */
export function intentSchemaWith(value: z.ZodNumber) {
  return z.discriminatedUnion('kind', [
    kindOf('Attack', { value, times: several.optional() }),
    kindOf('Defend', { value }),
    kindOf('Strengthen', { value, status: id.default('strength') }),
    kindOf('Weaken', { value, status: id }),
    kindOf('Summon', { value: several, monster: id }),
  ]);
}

const intentSchema = intentSchemaWith(count);
const [attack, defend, strengthen, weaken, summon] = intentSchema.options;

/** Whom a rule reaches, seen from the enemy whose rule it is. */
const RULE_TARGETS = ['self', 'neighbours', 'allies', 'all', 'weakest', 'leader', 'summoned'] as const;
const to = z.enum(RULE_TARGETS).default('self');
const one = several.default(1);

/** One thing that a rule does: an intent, or what only a rule can do. */
const ruleIntentSchema = z.discriminatedUnion('kind', [
  attack,
  defend.extend({ to }),
  strengthen.extend({ to }),
  weaken,
  summon,
  kindOf('Heal', { value: count, to }),
  /** Damage that is no attack: block stops it, and no status changes or answers it. */
  kindOf('Harm', { value: count, to: z.enum(['hero', ...RULE_TARGETS]) }),
  /** The next action is lost. */
  kindOf('Stun', { to }),
  kindOf('Shed', { status: id, to }),
  /** Up to so much of the hero's block, or of a status, goes. With `keeps`, the enemy gains it. */
  kindOf('Strip', { value: count, status: id.optional(), keeps: off }),
  /** The hero loses energy. */
  kindOf('Drain', { value: one }),
  /** The dearest card of the hand, or the top of the draw pile, is held until the thief's end. */
  kindOf('Steal', { from: z.enum(['hand', 'drawPile']).default('hand'), most: one }),
  /** The dearest cards of the hand. */
  kindOf('Discard', { value: one }),
  /** Copies of a card join a pile for this duel: the draw pile at its top. */
  kindOf('Clog', { value: one, card: id, pile: z.enum(['hand', 'drawPile', 'discardPile']) }),
]);

export const INTENT_KINDS: readonly string[] = ruleIntentSchema.options.map(({ shape }) => shape.kind.value);

const standing = { to, when: conditionsOn(DUEL_FACTS).default([]) };

/** What holds for as long as the enemy stands and its conditions do. They are applied to a hit in this order. */
const enemyTraitSchema = z.discriminatedUnion('kind', [
  /** The first so many hits of each turn miss. */
  kindOf('evade', { value: one, ...standing }),
  /** Hits deal so many percent less, or more. */
  kindOf('cover', { value: count.max(100), ...standing }),
  kindOf('frail', { value: count, ...standing }),
  /** Each hit deals so much less, or at most so much. */
  kindOf('armour', { value: count, ...standing }),
  kindOf('cap', { value: count, ...standing }),
  /** Nothing takes the last HP. */
  kindOf('undying', standing),
  /** Each hit of an attack deals so much more, perhaps for each living ally of the attacker. */
  kindOf('fury', { value: count, perAlly: off, ...standing }),
]);

/** The moments that a rule shares with the hero's triggers. */
const SHARED_MOMENTS = ['duelStart', 'turnStart', 'turnEnd', 'cardPlayed', 'enemyBanished'] as const;
/** Those that come to one enemy. */
export const OWN_MOMENTS = [
  'hit',
  'attacked',
  'allyAttacked',
  'spared',
  'blockBroken',
  'acted',
  'wounds',
  'blocked',
  'banished',
] as const;
const momentSchema = z.enum([...SHARED_MOMENTS, ...OWN_MOMENTS]);
const when = conditionsOn([...DUEL_FACTS, 'cardType']).default([]);

function knowsItsFacts(clause: { on?: string; when: readonly { fact: string }[] }): boolean {
  return clause.on === 'cardPlayed' || clause.when.every(({ fact }) => fact !== 'cardType');
}

const UNKNOWN_FACT = 'cardType is known only on cardPlayed';

const clauseSchema = z
  .strictObject({ on: momentSchema, when, intents: z.array(ruleIntentSchema).min(1) })
  .refine(knowsItsFacts, UNKNOWN_FACT);

/** What sets an enemy apart in a duel: traits that hold, and intents out of turn. */
const enemyRuleSchema = z
  .strictObject({
    /** A drawing in `icons/`. */
    icon: id.default('rule'),
    /** Its damage, block, healing, armour, cap and fury grow with the act. No other multiplier touches a rule. */
    grows: off,
    /** It is awake in the bell's turn too. */
    atBell: off,
    traits: z.array(enemyTraitSchema).default([]),
    /** Without a moment it fires once, as soon as its conditions hold. */
    on: momentSchema.optional(),
    when,
    every: count.default(1),
    /** The count toward `every` starts again each turn. */
    perTurn: off,
    intents: z.array(ruleIntentSchema).default([]),
    /** Intents at further moments. */
    also: z.array(clauseSchema).default([]),
  })
  .refine(
    ({ traits, intents, on, when, also }) => intents.length > 0 || (traits.length > 0 && !on && !when[0] && !also[0]),
    'a rule needs "intents", unless it has only "traits"',
  )
  .refine(
    ({ on, when, every, intents }) => on || intents.length === 0 || (when.length > 0 && every === 1),
    'without "on", a rule needs "when" and has no "every"',
  )
  .refine(({ perTurn, every }) => !perTurn || every > 1, '"perTurn" needs an "every"')
  .refine(knowsItsFacts, UNKNOWN_FACT);

export const enemySchema = z.strictObject({
  maxHp: total.min(1),
  intents: z.array(intentSchema).min(1),
  /** What it begins a duel with. */
  statuses: z.record(id, count).default({}),
  rule: enemyRuleSchema.optional(),
});

export type Intent = z.infer<typeof intentSchema>;
export type RuleIntent = z.infer<typeof ruleIntentSchema>;
export type IntentOf<Kind extends RuleIntent['kind']> = Extract<RuleIntent, { kind: Kind }>;
export type RuleTarget = (typeof RULE_TARGETS)[number];
export type EnemyTrait = z.infer<typeof enemyTraitSchema>;
export type RuleMoment = z.infer<typeof momentSchema>;
export type EnemyRule = z.infer<typeof enemyRuleSchema>;

export function intentsOf({ intents, also }: EnemyRule): RuleIntent[] {
  return [...intents, ...also.flatMap((clause) => clause.intents)];
}
