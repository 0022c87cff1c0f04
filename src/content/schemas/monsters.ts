import { z } from 'zod';
import { count, dice, duration, id, level, ms, nonNegative, positive, share, total, whole } from './common.ts';
import { conditionsOn } from './conditions.ts';
import { type KindSchemas, oneOfKinds } from './kinds.ts';

/** A row of the monster sheet. Blank cells are filled in by `withDefaults`. */
export const monsterRowSchema = z.strictObject({
  id,
  level: level,
  guard: whole.max(255),
  health: total.min(1).optional(),
  attackBonus: z.int().optional(),
  damageRoll: dice.optional(),
  behavior: id.optional(),
  attackRange: positive.default(1.5),
  chaseRange: positive.default(25),
  attackCooldown: total.default(2000),
  /** Entries in attacks.json, with spaces between; it goes through them in turn. */
  attack: z
    .string()
    .regex(/^[\w-]+(\s+[\w-]+)*$/, 'expected ids with spaces between')
    .default('stab'),
  /** Blank for an attack on Spirit, which rolls `damageRoll` instead. */
  quarters: count.max(4).optional(),
  gait: z.enum(['walk', 'hop', 'fly']).default('walk'),
  speed: positive.default(3),
  /** How long it crouches before a leap to another platform. */
  leapPause: total.default(300),
  width: positive.default(30),
  height: positive.default(40),
  /** A shield stops what comes from in front, except while it reels or recovers. */
  shield: z.boolean().default(false),
  /** It regains a point of health this often, unless a status stops it; 0 for never. */
  healEvery: total.default(0),
  /** Its entry in enemies.json; blank for the one with its own id. */
  enemyId: id.optional(),
  /** What a blow that lands may leave behind. */
  debuff: id.optional(),
  debuffChance: share.default(1),
  /** How often it is picked in the Wilds, against the others allowed there; 0 for never. */
  wildsWeight: nonNegative.default(0),
});

const attackBase = {
  windupMs: duration,
  /** How long it stands open afterwards. */
  recoverMs: ms,
  /** 0 aims at the hero; 1 aims at where the hero will be. */
  lead: share.default(0),
  /** These two stand in for the sheet's `attackRange` and `quarters`. */
  range: positive.optional(),
  quarters: count.max(4).optional(),
};

function attackOf(kind: z.ZodLiteral<string>, fields: Record<never, never>) {
  return z.strictObject({ kind, ...attackBase, ...fields });
}

export function attackSchemaFor({ attacks }: KindSchemas): z.ZodType<AttackDef> {
  return oneOfKinds(attacks, attackOf);
}

const traitSchema = z.enum([
  'neverStaggered',
  'waitsForNoTurn',
  'ignoresLures',
  'unbreakableShots',
  'keepsItsDistance',
]);

const bossStateSchema = z.enum([
  'always',
  /** A minion lives. */
  'escorted',
  /** It stands open after an attack. */
  'recovering',
  'stunned',
  'burning',
  /** It is as large as its `sizes` allow. */
  'fullGrown',
  /** The hero is turned toward it. */
  'watched',
  'heroAirborne',
  'heroNear',
  /** The hero's echo was set a moment ago. */
  'echoNew',
]);

/** The first whose state holds applies, and with none it is 1. */
const multipliersSchema = z.array(z.strictObject({ while: bossStateSchema, times: positive })).default([]);

/** How a boss fights, beside its attacks. Each phase has its own, and inherits none. */
const stanceShape = {
  /** On the hits on its body. */
  takes: multipliersSchema,
  /** On its size in the sheet. It grows or shrinks toward that by so much of it a second. */
  sizes: multipliersSchema,
  growthPerSecond: positive.default(0.4),
  /** Once it has gone unhurt for so long, it regains health. */
  mends: z.strictObject({ afterMs: duration, perSecond: count }).optional(),
  /** The first shot of this attack comes by itself, whatever the boss is doing. */
  weather: z.strictObject({ attack: id, everyMs: duration, while: bossStateSchema.default('always') }).optional(),
  /** In place of its behaviour in the sheet. */
  behavior: id.optional(),
  /** A drawing in `actors/`, in place of its own. */
  form: id.optional(),
};

/** What a boss has beyond its row in the sheet, whose attacks and cooldown are its first phase. */
export const bossSchema = z.strictObject({
  traits: z.array(traitSchema),
  /** The room that it is fought in, in any region. Without one it has a boss room of the region. */
  arena: id.optional(),
  /** In place of the piece that bosses share. */
  music: id.optional(),
  ...stanceShape,
  /** The phases that follow, in order. Each begins once its conditions hold, and none comes back. */
  phases: z.array(
    z.strictObject({
      when: conditionsOn(['healthPercent', 'night']).min(1),
      attacks: z.array(id).min(1),
      cooldownMs: duration,
      /** They rise as the phase begins. */
      summons: z.array(id).default([]),
      ...stanceShape,
    }),
  ),
  /** Added on the Nights whose rule says so. */
  extraPattern: id,
  /** Each ties one pattern of its body, in all its variants, to one intent of its duel, counted from 0. */
  masks: z.array(z.strictObject({ attacks: z.array(id).min(1), intent: whole })).default([]),
});

const behaviorTestSchema = z.discriminatedUnion('is', [
  z.strictObject({ is: z.enum(['awareOfHero', 'readyToAttack', 'inAttackRange', 'oneOfLastFew']) }),
  z.strictObject({ is: z.literal('facedByHero') }),
  z.strictObject({ is: z.literal('nearHero'), tiles: positive }),
  z.strictObject({ is: z.literal('freshlyHurt'), withinMs: duration }),
  z.strictObject({ is: z.literal('justAttacked'), withinMs: duration }),
]);
const actionSchema = z.enum(['attack', 'chase', 'circle', 'flee', 'hold', 'wander']);

export type BehaviorTest = z.infer<typeof behaviorTestSchema>;
export type Action = z.infer<typeof actionSchema>;

/** A node runs only if all of `when` and none of `unless` hold; it then acts, or tries its branches in order. */
export interface BehaviorNode {
  when: BehaviorTest[];
  unless: BehaviorTest[];
  do: Action | BehaviorNode[];
}

export const behaviorSchema: z.ZodType<BehaviorNode> = z.strictObject({
  when: z.array(behaviorTestSchema).default([]),
  unless: z.array(behaviorTestSchema).default([]),
  do: z.union([actionSchema, z.array(z.lazy(() => behaviorSchema)).min(1)]),
});

export type MonsterRow = z.infer<typeof monsterRowSchema>;
/** The rest of its fields are its kind's. These few mean the same in any kind that has them. */
export type AttackDef = z.infer<ReturnType<typeof attackOf>> & {
  /** A drawing in `fx/`. */
  look?: string;
  monsters?: string[];
  /** A volley. */
  count?: number;
  everyMs?: number;
};
export type BossTrait = z.infer<typeof traitSchema>;
export type BossState = z.infer<typeof bossStateSchema>;
export type Stance = z.output<z.ZodObject<typeof stanceShape>>;
