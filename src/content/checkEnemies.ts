import type { Content } from './content.ts';
import { familiarOf } from './familiars.ts';
import { allReferTo, type Problems, refersTo } from './references.ts';
import { INTENT_KINDS, type Intent, intentsOf, type RuleIntent } from './schemas/enemies.ts';

export function firstFaultInIntent(
  { monsters, statuses, cards }: Content,
  intent: Intent | RuleIntent,
): string | undefined {
  if (intent.kind === 'Summon')
    return monsters.has(intent.monster) ? undefined : monsters.describeUnknown(intent.monster);
  if (intent.kind === 'Clog') return cards.has(intent.card) ? undefined : cards.describeUnknown(intent.card);
  const status = 'status' in intent && intent.status;
  return status && !statuses.has(status) ? statuses.describeUnknown(status) : undefined;
}

function* checkRules(content: Content): Problems {
  const file = 'enemies.json';
  for (const [place, { intents, statuses, rule }] of content.enemies.entries()) {
    const conditions = rule ? [rule, ...rule.also, ...rule.traits].flatMap(({ when }) => when) : [];
    const tested = conditions.flatMap((condition) => ('status' in condition ? condition.status : []));
    yield* allReferTo(file, place, [...Object.keys(statuses), ...tested], content.statuses);
    for (const intent of [...intents, ...(rule ? intentsOf(rule) : [])]) {
      const cause = firstFaultInIntent(content, intent);
      if (cause) yield { file, place, cause };
    }
    if (rule?.traits.some(({ kind, when, to }) => kind === 'undying' && when.length === 0 && /self|all$/.test(to))) {
      yield { file, place, cause: 'an enemy that makes itself undying needs a "when", or the duel cannot be won' };
    }
  }
  for (const place of content.intentLooks.ids().filter((id) => !INTENT_KINDS.includes(id))) {
    yield { file: 'looks/intents.json', place, cause: `the kinds of intent are ${INTENT_KINDS.join(', ')}` };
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
