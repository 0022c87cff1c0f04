import { z } from 'zod';
import { off, positive, table, whole } from './common.ts';
import { conditionsOn, PROFILE_FACTS } from './conditions.ts';

/** First to last. */
export const PRIORITIES = ['story', 'news', 'remark', 'chat'] as const;

/**
 * `talk` is to a villager, and `return` by any of them as a run ends. `entrance` and `fall` are a boss's, `found` and
 * `freed` a wanderer's. A `reply` is said only as another line's `next`.
 */
const MOMENTS = ['talk', 'return', 'entrance', 'fall', 'found', 'freed', 'reply'] as const;
export type LineMoment = (typeof MOMENTS)[number];

const lineId = z.string().regex(/^[\w-]+\.[\w-]+$/, 'expected a speaker and a line, such as innkeeper.soup');

const lineSchema = z.strictObject({
  on: z.enum(MOMENTS).default('talk'),
  priority: z.enum(PRIORITIES).default('chat'),
  when: conditionsOn(PROFILE_FACTS).default([]),
  /** Lines that must have been heard. */
  after: z.array(lineId).default([]),
  /** Said straight afterwards, if its own conditions hold. */
  next: lineId.optional(),
  /** Never repeated. A `story` line never is. */
  once: off,
});

/** One speaker's file. */
export const speakerSchema = table(lineSchema);

/** Its id is its speaker and its key, as in `innkeeper.soup`. */
export type Line = z.infer<typeof lineSchema> & { id: string; speaker: string };

export const lineRulesSchema = z.strictObject({
  /** In tiles: a villager speaks to a hero who stops this near. */
  earshot: positive,
  /** More descents than this must end before a line is said again. */
  restsFor: whole,
});
