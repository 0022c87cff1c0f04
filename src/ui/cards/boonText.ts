import { type Boon, type Content, PERKS } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import type { Tip } from '../parts/Tooltip.tsx';
import { changeText, effectLines, type Line, triggerLines } from './duelText.ts';
import { effectTips } from './keywords.ts';

export function perkLines(language: Language, { perks }: Boon, before?: Boon): Line[] {
  return PERKS.flatMap((perk) => {
    const count = perks[perk];
    if (count === undefined) return [];
    const amount = changeText(language, count, before && (before.perks[perk] ?? 0));
    return { kind: 'perk', text: language.t(`boon.${perk}`, { count, amount }) };
  });
}

function joined(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).join(' ');
}

/** Its name and what it does, then the words that need explaining. */
export function relicTips(language: Language, content: Content, id: string): [Tip, ...Tip[]] {
  const relic = content.relics.get(id);
  const text = joined([...perkLines(language, relic), ...triggerLines(language, relic.triggers)]);
  const effects = relic.triggers.flatMap((trigger) => trigger.effects);
  return [{ title: language.t(`relic.${id}`), text }, ...effectTips(language, content, effects)];
}

export function potionTips(language: Language, content: Content, id: string): [Tip, ...Tip[]] {
  const { effects } = content.potions.get(id);
  const text = joined(effectLines(language, effects));
  return [{ title: language.t(`potion.${id}`), text }, ...effectTips(language, content, effects)];
}
