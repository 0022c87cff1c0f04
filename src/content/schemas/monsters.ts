import { z } from 'zod';
import { count, dice, duration, id, ms, nonNegative, positive, range, share, size, whole } from './common.ts';

/** A row of the monster sheet. Blank cells are filled in by `withDefaults`. */
export const monsterRowSchema = z.strictObject({
  id,
  level: count.max(255),
  guard: whole.max(255),
  health: count.optional(),
  attackBonus: z.int().optional(),
  damageRoll: dice.optional(),
  behavior: id.optional(),
  attackRange: positive.default(1.5),
  chaseRange: positive.default(25),
  attackCooldown: whole.default(2000),
  attack: id.default('stab'),
  /** Blank for an attack on Spirit, which rolls `damageRoll` instead. */
  quarters: count.max(4).optional(),
  gait: z.enum(['walk', 'hop', 'fly']).default('walk'),
  speed: positive.default(3),
  /** How long it crouches before a leap to another platform. */
  leapPause: whole.default(300),
  width: positive.default(30),
  height: positive.default(40),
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
  lead: share,
};
const thrown = { flightMs: duration, arcPx: positive, zonePx: size };

export const attackSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('swipe'), ...attackBase, strikeMs: duration, zonePx: size, lungePx: nonNegative }),
  z.strictObject({ kind: z.literal('pounce'), ...attackBase, ...thrown }),
  z.strictObject({ kind: z.literal('lob'), ...attackBase, ...thrown, lingerMs: duration }),
  z.strictObject({ kind: z.literal('bolt'), ...attackBase, speed: positive, lifeMs: duration, sizePx: size }),
]);

const conditionSchema = z.discriminatedUnion('is', [
  z.strictObject({ is: z.enum(['awareOfHero', 'readyToAttack', 'inAttackRange', 'oneOfLastFew']) }),
  z.strictObject({ is: z.literal('nearHero'), tiles: positive }),
  z.strictObject({ is: z.literal('freshlyHurt'), withinMs: duration }),
  z.strictObject({ is: z.literal('justAttacked'), withinMs: duration }),
]);
const actionSchema = z.enum(['attack', 'chase', 'flee', 'hold', 'wander']);

export type Condition = z.infer<typeof conditionSchema>;
export type Action = z.infer<typeof actionSchema>;

/** A node runs only if all of `when` and none of `unless` hold; it then acts, or tries its branches in order. */
export interface BehaviorNode {
  when?: Condition[];
  unless?: Condition[];
  do: Action | BehaviorNode[];
}

export const behaviorSchema: z.ZodType<BehaviorNode> = z.strictObject({
  when: z.array(conditionSchema).optional(),
  unless: z.array(conditionSchema).optional(),
  do: z.union([actionSchema, z.array(z.lazy(() => behaviorSchema)).min(1)]),
});

const intentSchema = z.strictObject({ kind: z.enum(['Attack', 'Defend']), value: count });

export const enemySchema = z.strictObject({ maxHp: count, intents: z.array(intentSchema).min(1) });

const packSchema = z.record(id, positive).refine((mix) => Object.keys(mix).length > 0, 'a pack needs a monster');

export const actSchema = z.strictObject({
  id,
  /** Names its art and its room templates. */
  region: id,
  grid: z.strictObject({ columns: count, rows: count }),
  rooms: z.strictObject({ horde: count, duel: whole }),
  loops: range,
  pack: range,
  maxFights: count,
  creditsPerBox: range,
  spawnBudget: whole,
  timeLimitMs: duration,
  minWindupMs: ms,
  windupGapMs: ms,
  /** Monsters by weight. The first fight is the smallest pack of `firstPack`. */
  firstPack: packSchema,
  packs: z.array(packSchema).min(1),
  lineups: z.array(z.array(id).min(1)).min(1),
});

export const nightSchema = z.strictObject({
  depths: z.array(count).min(1),
  leastAim: whole,
  intentMultiplier: positive,
  bankMultiplier: positive,
});

export type MonsterRow = z.infer<typeof monsterRowSchema>;
export type AttackDef = z.infer<typeof attackSchema>;
export type Intent = z.infer<typeof intentSchema>;
export type ActDef = z.infer<typeof actSchema>;
