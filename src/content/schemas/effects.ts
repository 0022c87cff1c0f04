import { z } from 'zod';
import { count, id, positive, several } from './common.ts';
import { type Condition, conditionKey, conditionsOn, type Fact } from './conditions.ts';

/** The other kinds give or do their thing one at a time. */
const SUMS = ['damage', 'block', 'status', 'heal', 'loseSpirit', 'gold', 'credits', 'embers', 'blast'];

function effectOf<Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) {
  const amount = SUMS.includes(kind) ? count : several;
  return z.strictObject({ kind: z.literal(kind), amount: amount.default(1), ...shape });
}

const enemies = z.enum(['target', 'all', 'others']);

/** These need a duel to be on. */
const IN_DUEL = [
  effectOf('damage', {
    times: several.default(1),
    to: enemies.default('target'),
    /** `amount` for each of one of the facts that conditions test. The monster is the victim. */
    per: z.enum(['block', 'cardsPlayed', 'round', 'heroStatus', 'monsterStatus']).optional(),
    status: id.optional(),
  }).refine(({ per, status }) => Boolean(per?.endsWith('Status')) === Boolean(status), {
    message: 'a "per" of heroStatus or monsterStatus needs a "status", and nothing else does',
    path: ['status'],
  }),
  effectOf('block', {}),
  effectOf('status', { status: id, to: z.enum([...enemies.options, 'self']) }),
  effectOf('multiply', { status: id }),
  effectOf('draw', {}),
  effectOf('energy', {}),
  effectOf('addCard', { card: id }),
] as const;

/** Without an `id`, a relic, potion or technique is a random one. */
const ANYWHERE = [
  effectOf('heal', {}),
  effectOf('healPercent', {}),
  effectOf('loseSpirit', {}),
  effectOf('quarters', {}),
  effectOf('loseQuarters', {}),
  effectOf('hearts', {}),
  effectOf('shield', {}),
  effectOf('gold', {}),
  effectOf('credits', {}),
  effectOf('embers', {}),
  effectOf('debuff', { debuff: id }),
  /** Real-time damage to the monsters within so many tiles, or to all. */
  effectOf('blast', { radius: positive.optional() }),
  effectOf('relic', { id: id.optional() }),
  effectOf('potion', { id: id.optional() }),
  effectOf('technique', { id: id.optional() }),
  effectOf('raise', {}),
  effectOf('upgrade', { chosen: z.boolean().default(false) }),
  effectOf('remove', {}),
] as const;

const promptSchema = z.discriminatedUnion('kind', [...IN_DUEL, ...ANYWHERE]);

/** All that a card, relic, potion or choice can do. Their text is generated from these, so it cannot disagree. */
export const effectSchema = z.discriminatedUnion('kind', [
  ...IN_DUEL,
  ...ANYWHERE,
  z.strictObject({
    kind: z.literal('later'),
    at: z.enum(['turnStart', 'duelStart', 'fightStart']),
    effects: z.array(promptSchema).min(1),
    /** How many from one source may wait at once. */
    most: count.optional(),
  }),
]);

export const DUEL_MOMENTS = ['duelStart', 'turnStart', 'turnEnd', 'cardPlayed', 'enemyBanished'] as const;

const RUN_FACTS = ['act', 'night', 'spiritPercent'] as const;
export const DUEL_FACTS = [
  ...RUN_FACTS,
  'duelKind',
  'round',
  'cardsPlayed',
  'enemies',
  'block',
  'heroStatus',
  'healthPercent',
  'monsterStatus',
] as const;

function triggerOn<const Moments extends readonly string[]>(moments: Moments, facts: readonly Fact[]) {
  return z.strictObject({
    on: z.enum(moments),
    when: conditionsOn(facts).default([]),
    every: count.default(1),
    effects: z.array(effectSchema).min(1),
  });
}

/** Effects that come at a moment `when` some conditions hold, or at one in `every` such moments. */
export const triggerSchema = z.discriminatedUnion('on', [
  triggerOn(['duelStart', 'turnStart', 'turnEnd', 'enemyBanished'], DUEL_FACTS),
  triggerOn(['cardPlayed'], [...DUEL_FACTS, 'cardType']),
  triggerOn(['duelWon'], [...RUN_FACTS, 'duelKind', 'block']),
  triggerOn(['roomSecured'], [...RUN_FACTS, 'unhurt']),
  triggerOn(['fightStart', 'parry', 'hurt', 'kill', 'boxOpened', 'rested', 'gained'], RUN_FACTS),
]);

export type Effect = z.infer<typeof effectSchema>;
export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;
export type DuelEffect = z.infer<(typeof IN_DUEL)[number]>;
export type Trigger = z.infer<typeof triggerSchema>;
export type Moment = Trigger['on'];

const DUEL_KINDS: ReadonlySet<string> = new Set(IN_DUEL.map(({ shape }) => shape.kind.value));

export function needsDuel(effect: Effect): effect is DuelEffect {
  return DUEL_KINDS.has(effect.kind);
}

export function isInDuel(moment: Moment): boolean {
  return DUEL_MOMENTS.some((each) => each === moment);
}

/** Names a moment with its conditions, as in `cardPlayed-cardType-Attack` or `turnEnd-block-atMost-0`. */
export function triggerKey({ on, when }: { on: Moment; when: readonly Condition[] }): string {
  return [on, ...when.map(conditionKey)].join('-');
}

const HEALING: readonly Effect['kind'][] = ['heal', 'healPercent', 'quarters'];

/** Nothing heals as the bell's duel opens, or ringing would cost nothing. */
export function isSkippedAtBell({ on, effects }: Pick<Trigger, 'on' | 'effects'>): boolean {
  return on === 'duelStart' && effects.some(({ kind }) => HEALING.includes(kind));
}
