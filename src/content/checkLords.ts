import { openActs } from './acts.ts';
import { checkProfileConditions } from './checkRecord.ts';
import type { Content } from './content.ts';
import { type Problems, refersTo } from './references.ts';

/** The story must be one that can be finished. */
export function* checkLords(content: Content): Problems {
  const { acts, lords, rules } = content;
  const file = 'lords.json';
  for (const [id, { rest }] of lords.entries()) {
    yield* refersTo(file, id, id, content.bosses);
    yield* checkProfileConditions(content, file, `${id}.rest`, rest);
  }
  const met = lords.ids().filter((id) => openActs(content).some(({ bosses }) => bosses.includes(id)));
  if (acts.all().some(({ closed }) => closed) && met.length < rules.story.restsToOpen) {
    yield { file: 'rules/story.json', place: 'restsToOpen', cause: `the open acts have only ${met.length} lords` };
  }
}
