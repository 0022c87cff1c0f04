import type { Content, Effect, Status } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import type { Tip } from '../parts/Tooltip.tsx';

export type Keyword = Status | 'block';

/** A number as it is shown: alone, or as a change from what it was. */
export function changeText({ t }: Language, after: number, before: number | undefined): string {
  return before === undefined || before === after ? String(after) : t('face.change', { before, after });
}

/** One effect as a sentence. With `before`, the same effect a level earlier, it shows what changes. */
export function effectText(language: Language, effect: Effect, before?: Effect): string {
  const { t } = language;
  const amount = changeText(language, effect.amount, before?.amount);
  if (effect.kind === 'damage') return t(`effect.damage.${effect.to}`, { amount, count: effect.times });
  if (effect.kind !== 'status') return t(`effect.${effect.kind}`, { amount });
  return t(`effect.status.${effect.to}`, { amount, status: t(`keyword.${effect.status}.name`) });
}

export function keywordTip({ t }: Language, content: Content, keyword: Keyword, amount?: number): Tip {
  const name = t(`keyword.${keyword}.name`);
  const vulnerablePercent = Math.round((content.rules.duel.vulnerableMultiplier - 1) * 100);
  return {
    title: amount === undefined ? name : t('keyword.counted', { name, amount }),
    text: t(`keyword.${keyword}.help`, { vulnerablePercent }),
  };
}

export function effectTips(language: Language, content: Content, effects: readonly Effect[]): Tip[] {
  const keywords = effects.flatMap((effect): Keyword[] => {
    if (effect.kind === 'status') return [effect.status];
    return effect.kind === 'block' ? ['block'] : [];
  });
  return [...new Set(keywords)].map((keyword) => keywordTip(language, content, keyword));
}
