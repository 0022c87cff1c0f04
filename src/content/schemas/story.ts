import { z } from 'zod';
import { count, id } from './common.ts';
import { conditionsOn, REST_FACTS } from './conditions.ts';

/** A boss who remembers. It is laid to rest by being beaten while all of `rest` holds. */
export const lordSchema = z.strictObject({ rest: conditionsOn(REST_FACTS).min(1) });

export const storyRulesSchema = z.strictObject({
  /** A lord's rest is known after so many meetings, and can be done from the next. */
  meetings: count,
  /** So many lords at rest open the closed acts. */
  restsToOpen: count,
  endings: z.array(id).min(1),
});

/** How far the story has got in a practice scene. Without it, a scene has no story. */
export const storySceneSchema = z.strictObject({
  /** The lords whose rests are known, and those who are at rest. */
  known: z.array(id).default([]),
  rested: z.array(id).default([]),
  endings: z.array(id).default([]),
  hasOpening: z.boolean().default(false),
  /** The scene begins as its boss is beaten. */
  isWon: z.boolean().default(false),
});
export type StoryScene = z.infer<typeof storySceneSchema>;
