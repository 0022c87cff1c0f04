import type { Content } from '../../content/index.ts';
import type { Cause, Ending, Run } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { TICK_MS } from '../../rules/units.ts';
import { keptOnDeath } from '../../systems/queries/index.ts';
import type { Stat } from '../parts/StatList.tsx';

export const TICKS_PER_SECOND = 1000 / TICK_MS;

export function causeText({ t }: Language, cause: Cause | null): string {
  if (cause?.kind === 'monster') return t('result.cause.monster', { monster: t(`monster.${cause.monster}`) });
  if (cause?.kind === 'debuff') return t('result.cause.debuff', { debuff: t(`debuff.${cause.debuff}`) });
  return t(`result.cause.${cause?.kind ?? 'none'}`);
}

export function endingText(language: Language, { outcome, cause }: Ending): string {
  return outcome === 'cleared' && !cause ? language.t('result.cause.cleared') : causeText(language, cause);
}

export function minutesText({ t }: Language, seconds: number): string {
  return t('result.clock', { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}

export function clockText(language: Language, ticks: number): string {
  return minutesText(language, Math.floor(ticks / TICKS_PER_SECOND));
}

export function resultStats(language: Language, run: Run, { banked }: Pick<Ending, 'banked'>): Stat[] {
  const { t } = language;
  const amount = (value: number): string => t('common.amount', { amount: value });
  const distance = {
    name: t('result.distance'),
    value: t('result.metres', { metres: Math.floor(run.farthestMetres) }),
  };
  return [
    ...(run.kind === 'wilds' ? [distance] : []),
    { name: t('result.kills'), value: amount(run.kills) },
    { name: t('result.time'), value: clockText(language, run.ticks) },
    { name: t('result.xp'), value: amount(run.xp.gained), icon: 'xp' },
    { name: t('result.carried'), value: amount(run.credits), icon: 'coin' },
    { name: t('result.banked'), value: amount(banked), icon: 'coin' },
  ];
}

/**
 * What dying took. A hero who rose by a talisman and came home has lost XP but no credits. A death in a closed act
 * counts as cleared, so only its cause tells of it.
 */
export function lossTexts({ t }: Language, content: Content, run: Run, { outcome, cause }: Ending): string[] {
  const dropped = outcome === 'died' || cause ? run.credits - keptOnDeath(content, run) : 0;
  const losses = { xp: run.xp.lost, levels: run.xp.levelsLost, credits: dropped };
  return Object.entries(losses).flatMap(([loss, count]) => (count > 0 ? t(`result.lost.${loss}`, { count }) : []));
}
