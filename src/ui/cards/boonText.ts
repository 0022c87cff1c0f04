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

export function boonLines(language: Language, boon: Boon): Line[] {
  return [...perkLines(language, boon), ...triggerLines(language, boon.triggers)];
}

/** Its name and what it does, then the words that need explaining. */
export function relicTips(language: Language, content: Content, id: string): [Tip, ...Tip[]] {
  const { t } = language;
  const relic = content.relics.get(id);
  const { triggers, price } = relic;
  const gift = joined(boonLines(language, relic));
  const text = price ? t('relics.priced', { gift, price: joined(boonLines(language, price)) }) : gift;
  return [
    { title: t(`relic.${id}`), text },
    ...triggerTips(language, content, [...triggers, ...(price?.triggers ?? [])]),
  ];
}

/** Of a class's trait, a book or a piece of gear, by the id of the class, the book or the item. */
export function heroBoonTips(language: Language, content: Content, id: string): [Tip, ...Tip[]] {
  const trait = content.classes.find(id)?.hero?.trait;
  const boon = trait ?? content.books.find(id) ?? content.gear.get(id);
  const names = content.books.has(id) ? 'book' : 'item';
  return namedBoonTips(language, content, `${trait ? 'trait' : names}.${id}`, boon);
}

export function vowTips(language: Language, content: Content, id: string): [Tip, ...Tip[]] {
  return namedBoonTips(language, content, `vow.${id}`, content.vows.get(id));
}

function namedBoonTips(language: Language, content: Content, nameKey: string, boon: Boon): [Tip, ...Tip[]] {
  const own = { title: language.t(nameKey), text: joined(boonLines(language, boon)) };
  return [own, ...triggerTips(language, content, boon.triggers)];
}

/** Only its duel face. */
export function passiveTips(language: Language, content: Content, { id, level }: HeldCard): [Tip, ...Tip[]] {
  const { triggers } = nth(content.passives.get(id).levels, level);
  const title = language.t('face.levelled', { name: language.t(`card.${id}`), level });
  return [{ title, text: joined(triggerLines(language, triggers)) }, ...triggerTips(language, content, triggers)];
}

export function triggerTips(language: Language, content: Content, triggers: readonly Trigger[]): Tip[] {
  const effects = triggers.flatMap((trigger) => trigger.effects);
  return effectTips(language, content, effects);
}

export function potionTips(language: Language, content: Content, id: string): [Tip, ...Tip[]] {
  const { t } = language;
  const { effects, fight } = content.potions.get(id);
  const duel = joined(effectLines(language, effects));
  const text = fight ? t('relics.twoFaced', { duel, fight: joined(effectLines(language, fight)) }) : duel;
  return [{ title: t(`potion.${id}`), text }, ...effectTips(language, content, [...effects, ...(fight ?? [])])];
}
