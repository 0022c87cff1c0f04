import { checkProfileConditions } from './checkRecord.ts';
import type { Content } from './content.ts';
import type { Problems } from './references.ts';

function whyNotLock({ acts, actives, passives, cards, relics, regions }: Content, id: string): string | null {
  if (regions.has(id)) {
    return acts.all().some((act) => act.regions[0] === id)
      ? `"${id}" is the first region of its act, which is always open`
      : null;
  }
  const isOffered = cards.find(id)?.reward || [actives, passives, relics].some((each) => each.has(id));
  return isOffered ? null : `there is no technique, active, passive, relic or region "${id}"`;
}

export function* checkDeeds(content: Content): Problems {
  const file = 'deeds.json';
  const openers = new Map<string, string>();
  for (const [id, { when, opens }] of content.deeds.entries()) {
    yield* checkProfileConditions(content, file, `${id}.when`, when);
    const cause = openers.has(opens) ? `"${openers.get(opens)}" already opens "${opens}"` : whyNotLock(content, opens);
    if (cause) yield { file, place: `${id}.opens`, cause };
    openers.set(opens, id);
  }
}
