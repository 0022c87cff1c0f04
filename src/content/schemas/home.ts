import { z } from 'zod';
import { boonSchema } from './boons.ts';
import { RARITIES } from './cards.ts';
import {
  count,
  duration,
  id,
  level,
  ms,
  nonNegative,
  positive,
  range,
  several,
  share,
  total,
  whole,
} from './common.ts';

const band = z.strictObject({ id, from: z.int() });
/** Named stretches of a number, lowest first. */
const bands = z.tuple([band], band);

export const heroRulesSchema = z.strictObject({
  creation: z
    .strictObject({ dice: several.min(2), sides: several, min: count, max: count, total: count })
    .refine(({ min, max, total }) => 6 * min <= total && total <= 6 * max, 'six scores cannot sum to this total'),
  longestName: count,
  levels: z.strictObject({
    totals: z
      .array(total)
      .min(2)
      .refine((xp) => xp.every((total, at) => total > (xp[at - 1] ?? -1)) && xp[0] === 0, 'expected 0, then ever more'),
    death: z.strictObject({ lostPercent: whole.max(100), recoveryPercent: whole.max(99) }),
  }),
  baseMana: whole,
  regeneration: z.strictObject({ everyMs: duration, afterCombatMs: ms, levelsPerPoint: count, manaShare: share }),
  hunger: z.strictObject({ full: count, everyMs: duration, hungryAt: whole, weakBelow: whole, hungryBeats: count }),
  debuffSharePerWisModifier: share,
  guardBands: bands,
});

/** The id of the village's scenery. */
export const VILLAGE = 'village';

/** These are open from the start. */
export const FIRST_SERVICES = ['inn', 'bed', 'shop', 'smith', 'gate', 'board', 'shrine', 'waypost'] as const;
/** Each of these opens when the wanderer who keeps it is brought home. */
const TRADES = ['apothecary', 'school', 'stage', 'studio'] as const;
export const SERVICES = [...FIRST_SERVICES, ...TRADES] as const;
export type FirstService = (typeof FIRST_SERVICES)[number];
export type Service = (typeof SERVICES)[number];

export const villageSchema = z.strictObject({
  region: id,
  /** In the Wilds' chunks. */
  chunks: count,
  /** The column at which each stands. */
  services: z.record(z.enum(FIRST_SERVICES), nonNegative),
  people: z.array(z.strictObject({ id, class: id, column: nonNegative })),
  /** Which of the people speaks in each menu. */
  keepers: z.partialRecord(z.enum(FIRST_SERVICES), id),
  /** What the innkeeper makes the bank up to after a profile's first death. */
  firstDeathPurse: total,
  sellPercent: count.max(100),
  /** How many of a hero's sales Rica keeps for buying back. */
  buyBackPlaces: count.max(100).default(12),
  percentPerChaModifier: whole.max(10),
  /** By CHA modifier. */
  greetings: bands,
  /** The level at which a hero may carry each further book. */
  bookLevels: z.array(level),
  /** The rarities of the techniques that the stage rehearses. */
  stageRarities: z.array(z.enum(RARITIES)),
  enchanting: z.strictObject({
    creditsPerStep: total.min(1),
    certainTo: z.strictObject({ weapon: whole, armor: whole }),
    chances: z.array(share),
    leastChance: share,
  }),
});

/** Keeps a number of monsters alive around the hero. Distances are in tiles. */
const reinforcementSchema = z.strictObject({ everyMs: duration, from: range, leftBehindAt: positive });

/** A reinforcement below ground drops this share of a box's credits. */
export const actReinforcementSchema = reinforcementSchema.extend({ boxShare: share });

export const wildsSchema = z.strictObject({
  land: z.strictObject({
    chunkColumns: count.min(24),
    rows: count,
    floorRow: count,
    highestHill: whole,
    /** What stands on a stretch of ground, by weight. */
    features: z.record(z.enum(['nothing', 'platforms', 'fence', 'furniture']), nonNegative),
  }),
  distance: z.strictObject({ safeMetres: whole, metresPerAim: count, metresPerLevel: count }),
  reinforcement: reinforcementSchema,
  alive: z.strictObject({ first: count, metresPerMore: count, most: several }),
  milestoneMetres: count,
  /** In tiles: a camp from its milestone; the hero from it as a siege starts and lapses; where besiegers rise round it. */
  camps: z.strictObject({
    pastMilestone: whole,
    foundWithin: positive,
    leftAt: positive,
    besiegers: range,
    /** How many more monsters are about while someone is being led home. */
    pursuers: whole,
    /** What the one who is freed gives. */
    hearts: whole,
  }),

  /** The scenery from west to east, which then comes round again. None is so short that a screen could skip it. */
  reaches: z.tuple([z.string()], z.string()),
  reachMetres: count.min(16),
  finds: z.strictObject({
    boxChance: share,
    chestChance: share,
    firstCredits: range,
    richestCredits: range,
    richestAtMetres: count,
    shutWithin: positive,
  }),
});

export type Reinforcement = z.infer<typeof reinforcementSchema>;

/** Someone who waits in the Wilds to be brought home. */
export const wandererSchema = z.strictObject({
  /** The milestone by which they camp. */
  metres: count,
  /** The besiegers, by monster. Each wave rises when the last is gone. */
  waves: z.array(z.array(id).min(1)).min(1),
  service: z.enum(TRADES),
  /** Where their house stands in the village. */
  column: nonNegative,
  /** What a trip that sets out from their milestone begins with. */
  provisions: z.strictObject({ hearts: whole, offers: whole }),
});

/** What the school lends to a hero of that level. */
export const bookSchema = boonSchema.extend({ level });
