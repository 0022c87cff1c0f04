import { checkProfileConditions } from './checkRecord.ts';
import type { Content } from './content.ts';
import type { Problems } from './references.ts';

/** The story must be one that can be finished. */
export function* checkLords(content: Content): Problems {
  const { acts, lords, rules } = content;
  const file = 'lords.json';
  for (const [id, { rest }] of lords.entries()) {
    if (!acts.all().some(({ closed, bosses }) => !closed && bosses.includes(id))) {
      yield { file, place: id, cause: 'a lord is one of the bosses of an act that is not closed' };
    }
    yield* checkProfileConditions(content, file, `${id}.rest`, rest);
  }
  if (acts.all().some(({ closed }) => closed) && lords.size < rules.story.restsToOpen) {
    yield { file: 'rules/story.json', place: 'restsToOpen', cause: `there are only ${lords.size} lords` };
  }
}
