import { z } from 'zod';
import { count, id, ms, share, total, whole } from './common.ts';
import { heroSpecSchema } from './heroes.ts';
import { storySceneSchema } from './story.ts';

/** A tile of a room, counted from its template's top left corner; things stand on its bottom edge. */
const spot = z.strictObject({ room: whole.default(0), column: whole, row: whole });

/** A practice scene. Everything but the seed is optional, and what is left out is as in a new run. */
export const scenarioSchema = z.strictObject({
  seed: z.string(),
  /** An act's map, the village with no run on, or the Wilds this many `metres` out. */
  start: z.enum(['act', 'village', 'wilds']).default('act'),
  metres: total.min(1).default(10),
  /** Whether a run's end leads to the title, as for a guest, or to the village. Scenes that start outside an act always have one. */
  guest: z.boolean().default(true),
  bank: total.default(0),
  /** Who has been brought home from the Wilds, the kinds of monster that have been bound, and what has ever been held. */
  rescued: z.array(id).default([]),
  bound: z.array(id).default([]),
  found: z.array(id).default([]),
  debuffs: z.array(id).default([]),
  act: count.default(1),
  /** One of the act's regions; its first if left out. */
  region: id.optional(),
  /** One of the act's bosses; its first if left out. */
  boss: id.optional(),
  /** Whether the stair offers its choice of regions. Otherwise it leads to the first. */
  choosesRegions: z.boolean().default(false),
  story: storySceneSchema.optional(),
  night: count.default(1),
  /** Templates joined left to right; without them the act's map is generated. */
  rooms: z.array(id).min(1).optional(),
  /** With `rooms`, the prizes of its horde rooms in turn. Without them a room has none. */
  prizes: z.array(id).default([]),
  /** The same for their rules. */
  roomRules: z.array(id).default([]),
  /** Changes to the ready-made hero. */
  hero: heroSpecSchema.partial().default({}),
  at: spot.optional(),
  /** Levels by card; `weapon` is the weapon's. Given, it replaces the starting active. */
  cards: z.record(id, count).optional(),
  /** Awakenings of the actives in `cards`. An active's own id stands for its first. */
  awakened: z.array(id).default([]),
  /** Given, it replaces the plain cards. */
  deck: z.array(id).optional(),
  techniques: z.array(id).default([]),
  /** Every copy of these in the deck is upgraded. */
  upgraded: z.array(id).default([]),
  /** Given, it replaces the first echo. Each card is as the build holds it, or else at level 1. */
  echo: z.array(id).optional(),
  relics: z.array(id).default([]),
  vows: z.array(id).default([]),
  potions: z.array(id).default([]),
  gold: total.default(0),
  /** What waits in the event rooms. */
  event: id.optional(),
  /** What was chosen at earlier events, by event. */
  chose: z.record(id, id).default({}),
  /** Where chests stand, beside any of the rooms' own. */
  chests: z.array(spot).default([]),
  quarters: count.optional(),
  spirit: total.min(1).optional(),
  credits: total.optional(),
  embers: whole.optional(),
  /** The bell's charge; 1 is full. */
  bell: share.default(0),
  monsters: z.array(z.strictObject({ monster: id, at: spot, health: total.min(1).optional() })).default([]),
  /** The room of `at` is sealed from the start and its rule is on, with the `monsters` in it as its pack. */
  sealed: z.boolean().default(false),
  /** Who waits in the duel and elite rooms. */
  lineup: z.array(id).min(1).optional(),
  /** Every room has been seen, and every horde room secured. */
  explored: z.boolean().default(false),
  /** The hero stands before the first fork, with all on the way there secured. */
  atFork: z.boolean().default(false),
  spawnBudget: whole.optional(),
  fights: whole.optional(),
  clockMs: ms.optional(),
});

export type Scenario = z.infer<typeof scenarioSchema>;
export type ScenarioSpot = z.infer<typeof spot>;
