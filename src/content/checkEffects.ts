import type { Content } from './content.ts';
import { type Problems, refersTo } from './references.ts';
import type { Condition } from './schemas/conditions.ts';
import { type Effect, isInDuel, needsDuel, RUN_FACTS, type Trigger } from './schemas/effects.ts';

/** Where effects are written, and what can be counted on when they come. */
interface Site {
  file: string;
  place: string;
  inDuel?: boolean;
  canChoose?: boolean;
}

function* checkEffectConditions(content: Content, site: Site, when: readonly Condition[] = []): Problems {
  const { file, place } = site;
  yield* checkConditions(content, file, place, when);
  for (const { fact } of site.inDuel ? [] : when) {
    if (!RUN_FACTS.some((known) => known === fact)) yield { file, place, cause: `"${fact}" is known only in a duel` };
  }
}

function* checkEffect(content: Content, site: Site, effect: Effect): Problems {
  const { file, place } = site;
  const isForTable = needsDuel(effect) || (effect.kind === 'later' && effect.at === 'turnStart');
  if (isForTable && !site.inDuel) yield { file, place, cause: `"${effect.kind}" needs a duel, and none is on then` };
  if ((effect.kind === 'remove' || (effect.kind === 'upgrade' && effect.chosen)) && !site.canChoose) {
    yield {
      file,
      place,
      cause: `"${effect.kind}" needs a card to be chosen, which only the effects of a choice allow`,
    };
  }
  if (effect.kind === 'later')
    yield* checkEffects(content, { file, place, inDuel: effect.at !== 'fightStart' }, effect.effects);
  else yield* checkEffectConditions(content, site, effect.when);
  if ('status' in effect && effect.status) yield* refersTo(file, place, effect.status, content.statuses);
  if ((effect.kind === 'inflict' || effect.kind === 'rouse') && content.statuses.has(effect.status)) {
    const side = effect.kind === 'rouse' ? 'hero' : 'monster';
    if (content.statuses.get(effect.status).fight?.on !== side)
      yield { file, place, cause: `"${effect.kind}" needs a status with a "fight" face on a ${side}` };
  }
  if (effect.kind === 'addCard') yield* refersTo(file, place, effect.card, content.cards);
  if (effect.kind === 'debuff') yield* refersTo(file, place, effect.debuff, content.debuffs);
  if ('id' in effect && effect.id) {
    const { relics: relic, potions: potion, cards: technique } = content;
    yield* refersTo(file, place, effect.id, { relic, potion, technique, curse: technique }[effect.kind]);
    if (effect.kind === 'curse' && technique.find(effect.id)?.curse === false)
      yield { file, place, cause: `the card "${effect.id}" is no curse` };
  }
}

export function* checkEffects(content: Content, site: Site, effects: readonly Effect[] = []): Problems {
  for (const effect of effects) yield* checkEffect(content, site, effect);
}

function* checkConditions({ statuses }: Content, file: string, place: string, when: readonly Condition[]): Problems {
  for (const condition of when) {
    if ('status' in condition) yield* refersTo(file, place, condition.status, statuses);
    if (condition.fact === 'given') yield* refersTo(file, place, condition.is, statuses);
  }
}

export function* checkTriggers(
  content: Content,
  file: string,
  place: string,
  triggers: readonly Trigger[] = [],
): Problems {
  for (const { on, when, effects } of triggers) {
    yield* checkConditions(content, file, place, when);
    yield* checkEffects(content, { file, place, inDuel: isInDuel(on) }, effects);
  }
}

/** For an effect that comes from elsewhere than the content, as one in a save does. */
export function firstFaultIn(content: Content, site: Omit<Site, 'file' | 'place'>, effect: Effect): string | undefined {
  const [first] = checkEffect(content, { file: '', place: '', ...site }, effect);
  return first?.cause;
}

/** Lists of effects that are given outside a duel, and with no menu. */
export function* checkGifts(content: Content, file: string, owner: string, lists: Record<string, Effect[]>): Problems {
  for (const [list, effects] of Object.entries(lists)) {
    for (const [index, effect] of effects.entries())
      yield* checkEffect(content, { file, place: `${owner}.${list}[${index}]` }, effect);
  }
}
