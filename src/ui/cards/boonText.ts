import { type Boon, type Content, nth, PERKS, type Trigger } from '../../content/index.ts';
import type { HeldCard } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import type { Tip } from '../parts/Tooltip.tsx';
import { changeText, effectLines, joined, type Line, triggerLines } from './duelText.ts';
import { effectTips } from './keywords.ts';

export function perkLines(language: Language, { perks }: Boon, before?: Boon): Line[] {
  return PERKS.flatMap((perk) => {
    const count = perks[perk];
    if (count === undefined) return [];
    const amount = changeText(language, count, before && (before.perks[perk] ?? 0));
    return { kind: 'perk', text: language.t(`boon.${perk}`, { count, amount }) };
  });
}

/** Its name and what it does, then the words that need explaining. */
export function relicTips(language: Language, content: Content, id: string): [Tip, ...Tip[]] {
  const relic = content.relics.get(id);
  const text = joined([...perkLines(language, relic), ...triggerLines(language, relic.triggers)]);
  return [{ title: language.t(`relic.${id}`), text }, ...triggerTips(language, content, relic.triggers)];
}

/** Only its duel face. */
export function passiveTips(language: Language, content: Content, { id, level }: HeldCard): [Tip, ...Tip[]] {
  const { triggers } = nth(content.passives.get(id).levels, level);
  const title = language.t('face.levelled', { name: language.t(`card.${id}`), level });
  return [{ title, text: joined(triggerLines(language, triggers)) }, ...triggerTips(language, content, triggers)];
}

function triggerTips(language: Language, content: Content, triggers: readonly Trigger[]): Tip[] {
  const effects = triggers.flatMap((trigger) => trigger.effects);
  return effectTips(language, content, effects);
}

export function potionTips(language: Language, content: Content, id: string): [Tip, ...Tip[]] {
  const { effects } = content.potions.get(id);
  const text = joined(effectLines(language, effects));
  return [{ title: language.t(`potion.${id}`), text }, ...effectTips(language, content, effects)];
}
