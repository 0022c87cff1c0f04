import { z } from 'zod';
import { count, id, positive } from './common.ts';

export const STATUSES = ['daunted', 'vulnerable', 'strength', 'burn', 'thorns'] as const;
export const statusSchema = z.enum(STATUSES);

function effectOf<Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) {
  return z.strictObject({ kind: z.literal(kind), amount: count.default(1), ...shape });
}

const enemies = z.enum(['target', 'all', 'others']);

/** These need a duel to be on. */
const IN_DUEL = [
  effectOf('damage', {
    times: count.default(1),
    to: enemies.default('target'),
    /** `amount` for each of the hero's block or Thorns, the victim's Burn, the cards played this turn, or the turns so far. */
    per: z.enum(['block', 'thorns', 'burn', 'cardsPlayed', 'round']).optional(),
  }),
  effectOf('block', {}),
  effectOf('status', { status: statusSchema, to: z.enum([...enemies.options, 'self']) }),
  effectOf('multiply', { status: statusSchema }),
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

const DUEL_MOMENTS = [
  'duelStart',
  'bellStart',
  'turnStart',
  'turnEnd',
  'turnEndUnguarded',
  'cardPlayed',
  'attackPlayed',
  'skillPlayed',
  'enemyBanished',
] as const;

const MOMENTS = [
  ...DUEL_MOMENTS,
  'duelWon',
  'duelWonWithBlock',
  'fightStart',
  'roomSecured',
  'roomSecuredUnhurt',
  'parry',
  'hurt',
  'kill',
  'boxOpened',
  'rested',
  'gained',
] as const;

/** Effects that come at a moment, or at one in `every` such moments. */
export const triggerSchema = z.strictObject({
  on: z.enum(MOMENTS),
  every: count.default(1),
  effects: z.array(effectSchema).min(1),
});

export type Status = z.infer<typeof statusSchema>;
export type Effect = z.infer<typeof effectSchema>;
export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;
export type Trigger = z.infer<typeof triggerSchema>;
export type Moment = Trigger['on'];

export function needsDuel({ kind }: Effect): boolean {
  return IN_DUEL.some(({ shape }) => shape.kind.value === kind);
}

export function isInDuel(moment: Moment): boolean {
  return DUEL_MOMENTS.some((each) => each === moment);
}
