import { z } from 'zod';
import { count, id, positive, several } from './common.ts';
import { type Condition, conditionKey, conditionsOn, type Fact } from './conditions.ts';

export const RUN_FACTS = ['act', 'night', 'spiritPercent', 'bellFull', 'echoCards'] as const;
export const DUEL_FACTS = [
  ...RUN_FACTS,
  'duelKind',
  'round',
  'cardsPlayed',
  'enemies',
  'crowd',
  'standsFor',
  'block',
  'energy',
  'roll',
  'lastCard',
  'familiarsPlayed',
  'holdsFamiliar',
  'heroStatus',
  'healthPercent',
  'monsterStatus',
  'attacking',
] as const;

/** The other kinds give or do their thing one at a time. */
const SUMS = ['damage', 'block', 'status', 'heal', 'loseSpirit', 'gold', 'credits', 'embers', 'blast', 'inflict'];

function effectOf<Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) {
  const amount = SUMS.includes(kind) ? count : several;
  const when = conditionsOn([...DUEL_FACTS, 'inEcho'])
    .min(1)
    .optional();
  return z.strictObject({ kind: z.literal(kind), amount: amount.default(1), when, ...shape });
}

const enemies = z.enum(['target', 'all', 'others']);
const anyone = z.enum([...enemies.options, 'self']);

/** The effect's `amount` is for each of this fact. The monster is the victim. */
const per = z
  .enum([
    'block',
    'cardsPlayed',
    'round',
    'heroStatus',
    'monsterStatus',
    'crowd',
    'standsFor',
    'roll',
    'echoCards',
    'familiarsPlayed',
  ])
  .optional();

function namesItsStatus({ per, status }: { per?: string; status?: string }): boolean {
  return Boolean(per?.endsWith('Status')) === Boolean(status);
}

const NAMES_ITS_STATUS = {
  message: 'a "per" of heroStatus or monsterStatus needs a "status", and nothing else does',
  path: ['status'],
};

/** These need a duel to be on. */
const IN_DUEL = [
  effectOf('damage', {
    times: several.default(1),
    to: enemies.default('target'),
    per,
    status: id.optional(),
  }).refine(namesItsStatus, NAMES_ITS_STATUS),
  effectOf('block', { per, status: id.optional() }).refine(namesItsStatus, NAMES_ITS_STATUS),
  /** A `per` that counts a status counts this one. */
  effectOf('status', { status: id, to: anyone, per }),
  effectOf('multiply', { status: id }),
  /** The others gain as much as the target has. */
  effectOf('spread', { status: id }),
  /** Takes away all of a status or, with none named, all block. */
  effectOf('clear', { status: id.optional(), to: anyone.default('target') }),
  /** The hero's block does not lapse as the next turn starts. */
  effectOf('keepBlock', {}),
  effectOf('draw', {}),
  effectOf('energy', {}),
  effectOf('addCard', { card: id }),
  /** From the left of the hand. */
  effectOf('exhaust', {}),
  /** The effects of this turn's last cards come again, the latest first. */
  effectOf('replay', {}),
  /** The effects of the held echo's first cards come, as in a duel. */
  effectOf('playEcho', {}),
  /** Takes so many open dice, and the highest becomes the fact `roll`. If it explodes, the effects after it come twice. */
  effectOf('roll', {}),
  /** Adds to the next open die. */
  effectOf('loadDie', {}),
  /** Marks the target for binding, with so much more HP to spare. */
  effectOf('mark', {}),
  /** From the draw pile or the discards to the hand; from the left of the hand to the exhausted. */
  effectOf('callFamiliar', {}),
  effectOf('spendFamiliar', {}),
] as const;

/** The `amount` is multiplied by the act's number, to keep up with its monsters. */
const perAct = z.boolean().optional();
/** With `nearest`, only the nearest of those on screen. */
const reach = { radius: positive.optional(), nearest: z.boolean().optional() };

/** Without an `id`, a relic, potion, technique or curse is a random one. */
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
  effectOf('blast', { ...reach, perAct }),
  /** A status in real time: for the monsters that a blast would reach, and for the hero. */
  effectOf('inflict', { status: id, ...reach, perAct }),
  effectOf('rouse', { status: id, perAct }),
  /** The actives' cooldowns jump so many seconds ahead. */
  effectOf('hasten', {}),
  effectOf('relic', { id: id.optional() }),
  effectOf('potion', { id: id.optional() }),
  effectOf('technique', { id: id.optional() }),
  effectOf('curse', { id: id.optional() }),
  /** In percent of a full bell; in tiles, for the next ring; in seconds. */
  effectOf('fillBell', {}),
  effectOf('emptyBell', {}),
  effectOf('widenBell', {}),
  effectOf('renewEcho', {}),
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

const PLAIN_DUEL_MOMENTS = [
  'duelStart',
  'turnStart',
  'turnEnd',
  'enemyBanished',
  'groupBanished',
  'cardExhausted',
  'shuffle',
  'hitBlocked',
  'dieRolled',
  'dieExploded',
] as const;
export const DUEL_MOMENTS = [...PLAIN_DUEL_MOMENTS, 'cardPlayed', 'statusGiven'] as const;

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
  triggerOn(PLAIN_DUEL_MOMENTS, DUEL_FACTS),
  triggerOn(['statusGiven'], [...DUEL_FACTS, 'given']),
  triggerOn(['bellRung'], [...RUN_FACTS, 'crowd']),
  triggerOn(['dodge', 'bellFilled', 'echoRound', 'fumble', 'shieldBroke', 'bound'], RUN_FACTS),
  triggerOn(['weaponHit', 'airJump', 'landing'], RUN_FACTS),
  triggerOn(['cardPlayed'], [...DUEL_FACTS, 'cardType', 'familiar']),
  triggerOn(['duelWon'], [...RUN_FACTS, 'duelKind', 'block']),
  triggerOn(['roomSecured'], [...RUN_FACTS, 'unhurt']),
  triggerOn(['fightStart', 'parry', 'hurt', 'kill', 'boxOpened', 'rested', 'gained'], RUN_FACTS),
]);

export type Effect = z.infer<typeof effectSchema>;
export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;
export type DuelEffect = z.infer<(typeof IN_DUEL)[number]>;
export type Counted = NonNullable<z.infer<typeof per>>;
export type Trigger = z.infer<typeof triggerSchema>;
export type Moment = Trigger['on'];

/** Its conditions, if it has any. Those of what is put off are on the effects inside it. */
export function testOf(effect: Effect | undefined): readonly Condition[] | undefined {
  return effect?.kind === 'later' ? undefined : effect?.when;
}

/** The kinds that act on the target, and the facts that are about it. */
const AIMED: readonly unknown[] = [
  'multiply',
  'spread',
  'mark',
  'replay',
  'playEcho',
  'healthPercent',
  'monsterStatus',
  'standsFor',
  'attacking',
];

const KINDS_IN_DUEL: ReadonlySet<string> = new Set(IN_DUEL.map(({ shape }) => shape.kind.value));

export function needsDuel(effect: Effect): effect is DuelEffect {
  return KINDS_IN_DUEL.has(effect.kind);
}

/** Whether it matters which enemy is the target. */
export function needsTarget(effect: Effect): boolean {
  if (effect.kind === 'later') return effect.effects.some(needsTarget);
  const facts = [...(effect.when ?? []).map(({ fact }) => fact), 'per' in effect && effect.per];
  if ('to' in effect && effect.to !== 'self') return effect.to !== 'all';
  return AIMED.includes(effect.kind) || facts.some((fact) => AIMED.includes(fact));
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
