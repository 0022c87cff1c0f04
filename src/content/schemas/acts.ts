import { z } from 'zod';
import { ROOM_KINDS, type RoomKind } from '../roomTemplate.ts';
import { count, duration, few, id, level, ms, off, positive, range, several, share, table, whole } from './common.ts';
import { effectSchema } from './effects.ts';
import { oddBoxesSchema, secretSchema } from './roomRules.ts';

const mixSchema = z.record(id, positive).refine((mix) => Object.keys(mix).length > 0, 'a pack needs a monster');

/** A place that an act may be played in. Its id also names its rooms, its scenery and its folder of art. */
export const regionSchema = z.strictObject({
  music: id,
  /** Monsters by weight. The first fight is the smallest pack of `firstPack`. */
  firstPack: mixSchema,
  packs: z.array(mixSchema).min(1),
  lineups: z.array(z.array(id).min(1)).min(1),
  elites: z.array(z.array(id).min(1)).min(1),
});

/** What securing a horde room gives. Its id also names its icon, `icons/prize_ID`. */
export const prizeSchema = z.strictObject({
  effects: z.array(effectSchema).default([]),
  /** Given where the hero has no room for the `effects`. */
  otherwise: z.array(effectSchema).default([]),
  /** How often it fills the lantern. */
  offers: few.default(0),
  /** A choice of techniques, as after a duel. */
  offersTechniques: off,
});

/** Each list is dealt in a seeded order, and again once it runs out. */
const actPrizesSchema = z.strictObject({
  /** Of the first horde room. */
  first: id.optional(),
  single: z.array(id).default([]),
  /** For the two rooms of a fork. */
  pairs: z.array(z.tuple([id, id])).default([]),
});

export const actSchema = z.strictObject({
  /** Its place in a descent, from 1. */
  number: count,
  /** The player chooses one, or else the seed does. A practice scene is in the first, unless it names another. */
  regions: z.tuple([id], id),
  /** A closed act comes after the descent, and only for a run whose route names its region. */
  closed: off,
  /** The kinds of its rooms from west to east, for a map that is one row. */
  row: z.array(z.enum(ROOM_KINDS)).optional(),
  grid: z.strictObject({ columns: several, rows: several }),
  /** There is one of every other kind. */
  rooms: z.strictObject({ horde: several, duel: few, elite: few, treasure: few }),
  /** Pairs of horde rooms that lead to the same room. Securing one quiets its twin. */
  forks: few.default(0),
  /** Whether the only way on from the first fight is into a duel. */
  opensWithDuel: off,
  /** Beside those that the forks make. */
  loops: range,
  prizes: actPrizesSchema.default({ single: [], pairs: [] }),
  pack: range.refine(({ max }) => max <= 1000, 'expected at most 1000 monsters'),
  maxFights: count,
  creditsPerBox: range,
  spawnBudget: whole,
  /** The share of its horde rooms that have a rule. */
  ruleShare: share.default(0),
  secret: secretSchema.optional(),
  oddBoxes: oddBoxesSchema.optional(),
  /** Between fights, a run with the stick past `fromStick` gains that share of its speed a second, up to `most` times it. */
  tailwind: z.strictObject({ fromStick: share, gain: positive, most: positive.min(1).max(3) }).optional(),
  /** How many are kept alive at once when room encounters are off. */
  reinforcementsAlive: several,
  timeLimitMs: duration,
  minWindupMs: ms,
  windupGapMs: ms,
  /** The seed picks one. A practice scene, and a save that names none, have the first. */
  bosses: z.tuple([id], id),
});

/** A Night has its own rule and those of all the Nights before it. */
const nightRuleSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('champions'), perPack: several, healthMultiplier: positive }),
  z.strictObject({ kind: z.literal('bossPattern') }),
  z.strictObject({ kind: z.literal('haste'), windupGapShare: share }),
  z.strictObject({ kind: z.literal('famine'), quarterDropShare: share }),
]);

export const nightSchema = z.strictObject({
  depths: table(level),
  leastAim: whole,
  intentMultiplier: positive,
  bankMultiplier: positive,
  rule: nightRuleSchema.optional(),
});

export type ActEntry = z.infer<typeof actSchema>;
export type ActDef = ActEntry & { id: string };
export type RegionDef = z.infer<typeof regionSchema>;
export type NightRule = z.infer<typeof nightRuleSchema>;

export function roomCount({ rooms, row }: ActDef, kind: RoomKind): number {
  if (row && !(kind in rooms)) return row.filter((each) => each === kind).length;
  const counts: Partial<Record<RoomKind, number>> = rooms;
  return counts[kind] ?? 1;
}
