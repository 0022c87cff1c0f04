import { z } from 'zod';
import { count } from './values.ts';

/** What people have said. Its ids are only compared, so a pack's lines are remembered while the pack is away. */
export const talkSchema = z.object({
  /** In the order first heard. `run` is how many descents had ended when it was last said. */
  heard: z.array(z.object({ line: z.string(), run: count })),
  /** The villagers who have had their say since the last run. */
  spoken: z.array(z.string()),
  /** Whose that run was. */
  heroId: count.nullable(),
});

export function emptyTalk(): z.infer<typeof talkSchema> {
  return { heard: [], spoken: [], heroId: null };
}
