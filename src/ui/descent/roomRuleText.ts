import type { Content } from '../../content/index.ts';
import type { EventOf } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { type Seen, wagerInReach } from '../../systems/queries/index.ts';
import { effectsText } from '../visits/optionText.ts';

/** Its name and what it asks, in one line. */
function statedText({ t }: Language, content: Content, rule: string): string {
  const def = content.roomRules.get(rule);
  const numbers = { times: 'times' in def ? def.times : 1, seconds: def.kind === 'hold' ? def.holdMs / 1000 : 0 };
  return t('ruled.stated', { name: t(`roomRule.${rule}.name`), line: t(`roomRule.${rule}.line`, numbers) });
}

/** For a door and the map. */
export function roomRuleText(language: Language, content: Content, rule: string): string {
  const effects = effectsText(language, content, content.roomRules.get(rule).effects);
  return `${statedText(language, content, rule)} ${language.t('ruled.bonus', { effects })}`;
}

export function ruleEventText(
  language: Language,
  content: Content,
  event: EventOf<'roomRuleBegan' | 'roomRuleKept' | 'roomRuleBroken'>,
): string {
  const { t } = language;
  const { rule } = event;
  if (event.type === 'roomRuleBegan') return statedText(language, content, rule);
  if (event.type === 'roomRuleBroken') return t('ruled.lost', { broken: t(`roomRule.${rule}.broken`) });
  const given = content.roomRules.get(rule)[event.isReplaced ? 'otherwise' : 'effects'];
  return t('ruled.kept', { name: t(`roomRule.${rule}.name`), effects: effectsText(language, content, given) });
}

export function wagerText({ t }: Language, seen: Seen): string | null {
  const terms = wagerInReach(seen);
  return terms && t('wager.terms', terms);
}
