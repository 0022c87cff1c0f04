import { z } from 'zod';
import { idIn, idWhere } from './contentRules.ts';
import { countsSchema } from './record.ts';
import { few, flag, kind, listOf } from './values.ts';

const sceneSchema = z.discriminatedUnion('kind', [
  kind('rest', { lord: idIn('lords') }),
  kind('verdict', {}),
  kind('ending', {
    ending: idWhere(
      ({ rules }, id) => rules.story.endings.includes(id),
      ({ rules }) => rules.story.endings[0] ?? '',
    ),
  }),
]);
export type Scene = z.infer<typeof sceneSchema>;

/** What a run needs of the story. It is copied from the profile as the run starts, since a replay has no profile. */
export const runStorySchema = z.object({
  hasOpening: flag,
  /** The lords who can be laid to rest in it. */
  known: listOf(idIn('lords')),
  /** Until the closed acts open. */
  restsLeft: few,
  /** The counters of the fight with one of those lords, by `countKey`; null in any other place. */
  fight: countsSchema.nullable(),
  /** What the player is being shown. */
  scene: sceneSchema.nullable(),
});
