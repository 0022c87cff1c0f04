import type { Progress } from '../../app/progress/progressFile.ts';
import type { World } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import type { Stat } from '../parts/StatList.tsx';

/** In the player's own time zone. */
export function timeText(code: string, isoTime: string): string {
  return new Date(isoTime).toLocaleString(code, { dateStyle: 'medium', timeStyle: 'short' });
}

export function progressStats({ t }: Language, { saves, history }: Progress): Stat[] {
  const home = saves.player?.world.home;
  const amount = (value = 0): string => t('common.amount', { amount: value });
  return [
    { name: t('roster.heading'), value: amount(home?.heroes.length) },
    { name: t('progress.bank'), value: amount(home?.bank), icon: 'coin' },
    { name: t('progress.nights'), value: amount(home?.nightsOpen ?? 1) },
    { name: t('progress.runs'), value: amount(history.length) },
  ];
}

export function runText({ t }: Language, world: World | null | undefined): string {
  const run = world?.run;
  if (!run || run.ending?.phase === 'result') return t('progress.run.none');
  if (run.kind === 'wilds') return t('progress.run.wilds');
  return t('progress.run.descent', { act: t(`region.${world.place?.map.region}`), seed: run.seed });
}
