import type { CardFace, Content, Effect, Status } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import { faceOf } from '../../systems/queries/index.ts';
import type { Tip } from '../parts/Tooltip.tsx';
import { faceLines, joined } from './duelText.ts';

export type Keyword = Status | 'block' | 'exhaust' | 'retain' | 'power' | 'mana' | 'shield';

export function keywordTip({ t }: Language, content: Content, keyword: Keyword, amount?: number): Tip {
  const { vulnerableMultiplier, dauntedMultiplier } = content.rules.duel;
  const name = t(`keyword.${keyword}.name`);
  return {
    icon: keyword,
    title: amount === undefined ? name : t('keyword.counted', { name, amount }),
    text: t(`keyword.${keyword}.help`, {
      vulnerablePercent: Math.round((vulnerableMultiplier - 1) * 100),
      dauntedPercent: Math.round((1 - dauntedMultiplier) * 100),
    }),
  };
}

function keywordsIn(effect: Effect): Keyword[] {
  if (effect.kind === 'block' || effect.kind === 'shield') return [effect.kind];
  if (effect.kind === 'damage')
    return effect.per === 'round' || effect.per === 'cardsPlayed' || !effect.per ? [] : [effect.per];
  return 'status' in effect ? [effect.status] : [];
}

/** One for each keyword that they use, and for each card that they make or give. */
export function effectTips(language: Language, content: Content, effects: readonly Effect[]): Tip[] {
  const all = effects.flatMap((effect): Effect[] => (effect.kind === 'later' ? effect.effects : [effect]));
  const made = all.flatMap(
    (effect) => (effect.kind === 'addCard' && effect.card) || (effect.kind === 'technique' && effect.id) || [],
  );
  return [
    ...[...new Set(all.flatMap(keywordsIn))].map((keyword) => keywordTip(language, content, keyword)),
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
    ...own.map((keyword) => keywordTip(language, content, keyword)),
  ];
}
