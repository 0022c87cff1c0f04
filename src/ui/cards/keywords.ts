import type { CardFace, Content, Effect } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import { faceOf } from '../../systems/queries/index.ts';
import type { Tip } from '../parts/Tooltip.tsx';
import { faceLines, joined } from './duelText.ts';

type Keyword = 'block' | 'exhaust' | 'retain' | 'power' | 'mana' | 'shield';

function tipOf({ t }: Language, icon: string, name: string, text: string, amount?: number): Tip {
  return { icon, title: amount === undefined ? name : t('keyword.counted', { name, amount }), text };
}

export function keywordTip(language: Language, keyword: Keyword, amount?: number): Tip {
  const { t } = language;
  return tipOf(language, keyword, t(`keyword.${keyword}.name`), t(`keyword.${keyword}.help`), amount);
}

/** Its help is made from its duel face, a sentence for each thing that it does. */
export function statusTip(language: Language, content: Content, id: string, stacks?: number): Tip {
  const { t } = language;
  const { dealtMultiplier, takenMultiplier, decay, ...perStack } = content.statuses.get(id).duel;
  const sentences = [
    ...Object.entries(perStack).map(([does, count]) => count > 0 && t(`statusHelp.${does}`, { count })),
    ...Object.entries({ dealt: dealtMultiplier, taken: takenMultiplier }).map(([side, multiplier]) => {
      const percent = Math.round(Math.abs(multiplier - 1) * 100);
      return percent > 0 && t(`statusHelp.${side}.${multiplier > 1 ? 'more' : 'less'}`, { percent });
    }),
    decay > 0 ? t('statusHelp.decay', { decay }) : t('statusHelp.lasts'),
  ];
  return tipOf(language, id, t(`status.${id}`), sentences.filter(Boolean).join(' '), stacks);
}

function termTip(language: Language, content: Content, effect: Effect): Tip | [] {
  if ('status' in effect && effect.status) return statusTip(language, content, effect.status);
  if (effect.kind === 'block' || effect.kind === 'shield') return keywordTip(language, effect.kind);
  return effect.kind === 'damage' && effect.per === 'block' ? keywordTip(language, 'block') : [];
}

/** One for each keyword that they use, and for each card that they make or give. */
export function effectTips(language: Language, content: Content, effects: readonly Effect[]): Tip[] {
  const all = effects.flatMap((effect): Effect[] => (effect.kind === 'later' ? effect.effects : [effect]));
  const terms = all.flatMap((effect) => termTip(language, content, effect));
  const made = all.flatMap(
    (effect) => (effect.kind === 'addCard' && effect.card) || (effect.kind === 'technique' && effect.id) || [],
  );
  return [
    ...terms.filter((tip, index) => terms.findIndex(({ icon }) => icon === tip.icon) === index),
    ...made.map((id) => {
      const face = faceOf({ content }, { id, level: 1 });
      const text = joined(faceLines(language, face));
      return { title: language.t(`card.${id}`), text: language.t('face.costing', { cost: face.cost, text }) };
    }),
  ];
}

export function faceTips(language: Language, content: Content, face: CardFace): Tip[] {
  const has = { power: face.type === 'Power', mana: face.mana > 0, retain: face.retain, exhaust: face.exhaust };
  const own = (['power', 'mana', 'retain', 'exhaust'] as const).filter((keyword) => has[keyword]);
  return [
    ...effectTips(language, content, [...face.effects, ...face.triggers.flatMap(({ effects }) => effects)]),
    ...own.map((keyword) => keywordTip(language, keyword)),
  ];
}
