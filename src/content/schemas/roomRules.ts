import { z } from 'zod';
import { art, count, duration, id, ms, nonNegative, off, positive, several, share } from './common.ts';
import { effectSchema } from './effects.ts';

/** The thing that a rule puts in the room. Lengths are in tiles, and speeds in tiles a second. */
const markSchema = z.strictObject({
  art,
  /** What is left where one has been touched. */
  touchedArt: art.optional(),
  /** How long a run from the hero it appears. */
  away: positive,
  /** The hero is at it within this. */
  radius: positive,
  moves: z
    .discriminatedUnion('how', [
      z.strictObject({ how: z.literal('follows'), speed: positive }),
      z.strictObject({ how: z.literal('flees'), speed: positive, within: positive }),
      /** One that lands untouched gives way to another. */
      z.strictObject({ how: z.literal('falls'), height: positive, ms: duration }),
    ])
    .optional(),
});

const common = {
  /** Given as soon as it is kept. */
  effects: z.array(effectSchema).min(1),
  /** Given where the hero has no room for the `effects`. */
  otherwise: z.array(effectSchema).default([]),
  dark: off,
};

/** What a horde room's fight may be played under. Its id also names its icon, `icons/rule_ID`. */
export const roomRuleSchema = z.discriminatedUnion('kind', [
  /** Kept by so long at the mark, in all. */
  z.strictObject({ kind: z.literal('hold'), ...common, mark: markSchema, holdMs: duration }),
  /** Kept by touching so many marks, which come one after another. */
  z.strictObject({ kind: z.literal('touch'), ...common, mark: markSchema, times: several }),
  /** Kept by so many of an event: at the mark, if there is one. */
  z.strictObject({
    kind: z.literal('count'),
    ...common,
    mark: markSchema.optional(),
    event: z.enum(['attackDodged', 'bellRung']),
    times: several,
    /** So long at the mark fills the bell. */
    fillsBellMs: duration.optional(),
  }),
  /** Kept if its meter outlasts the pack. */
  z
    .strictObject({
      kind: z.literal('last'),
      ...common,
      mark: markSchema.optional(),
      /** It rises for so long, and leaves at least that share of the floor dry. */
      water: z.strictObject({ riseMs: duration, dryShare: share }).optional(),
      drains: z.enum(['always', 'away', 'near', 'inWater']),
      drainMs: duration,
      /** Added to `drainMs` for each of the pack. */
      perMonsterMs: ms.default(0),
      /** Without this, what is lost stays lost. */
      refillMs: duration.optional(),
    })
    .refine(({ drains, mark }) => mark || (drains !== 'away' && drains !== 'near'), 'it drains by a mark, and has none')
    .refine(({ drains, water }) => water || drains !== 'inWater', 'it drains in water, and has none'),
]);

/** Hidden once in an act. It also leaves a chest. */
export const secretSchema = z.strictObject({
  effects: z.array(effectSchema),
  /** The hero opens it by standing still for so long, within `reach` tiles. */
  waitMs: duration,
  reach: positive,
  heardWithin: nonNegative,
});

/** One more box that a secured room may leave. */
export const oddBoxesSchema = z.strictObject({
  wager: z.strictObject({ chance: share, winsFrom: count.max(20), pays: several }),
  /** Its end leaves as much as so many `boxes`. */
  mimic: z.strictObject({ chance: share, monster: id, boxes: several }),
});

export type RoomRule = z.infer<typeof roomRuleSchema>;
export type RuleMark = z.infer<typeof markSchema>;
