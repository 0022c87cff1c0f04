import type { Content } from './content.ts';
import { familiarOf } from './familiars.ts';
import { allReferTo, type Problems, refersTo } from './references.ts';
import { DEED_KINDS, type Deed, deedsOf, type Intent } from './schemas/enemies.ts';

export function firstFaultInIntent({ monsters, statuses, cards }: Content, deed: Intent | Deed): string | undefined {
  if (deed.kind === 'Summon') return monsters.has(deed.monster) ? undefined : monsters.describeUnknown(deed.monster);
  if (deed.kind === 'Clog') return cards.has(deed.card) ? undefined : cards.describeUnknown(deed.card);
  const status = 'status' in deed && deed.status;
  return status && !statuses.has(status) ? statuses.describeUnknown(status) : undefined;
}

function* checkRules(content: Content): Problems {
  const file = 'enemies.json';
  for (const [place, { intents, statuses, rule }] of content.enemies.entries()) {
    const conditions = rule ? [rule, ...rule.also, ...rule.traits].flatMap(({ when }) => when) : [];
    const tested = conditions.flatMap((condition) => ('status' in condition ? condition.status : []));
    yield* allReferTo(file, place, [...Object.keys(statuses), ...tested], content.statuses);
    for (const deed of [...intents, ...(rule ? deedsOf(rule) : [])]) {
      const cause = firstFaultInIntent(content, deed);
      if (cause) yield { file, place, cause };
    }
    if (rule?.traits.some(({ kind, when, to }) => kind === 'undying' && when.length === 0 && /self|all$/.test(to))) {
      yield { file, place, cause: 'an enemy that makes itself undying needs a "when", or the duel cannot be won' };
    }
  }
  for (const place of content.intentLooks.ids().filter((id) => !DEED_KINDS.includes(id))) {
    yield { file: 'looks/intents.json', place, cause: `the kinds of intent are ${DEED_KINDS.join(', ')}` };
  }
}

function* checkFamiliars(content: Content): Problems {
  const file = 'familiars.json';
  for (const [place, { monster, reward }] of content.familiars.entries()) {
    const first = familiarOf(content, monster);
    yield* refersTo(file, `${place}.monster`, monster, content.monsters);
    if (first !== place) yield { file, place, cause: `"${monster}" already has the familiar "${first}"` };
    if (reward) yield { file, place: `${place}.reward`, cause: 'a familiar is won only by binding' };
  }
}

export function* checkEnemies(content: Content): Problems {
  yield* checkRules(content);
  yield* checkFamiliars(content);
}
