import { ASSISTS } from '../../app/settings/assists.ts';
import { type Assists, NO_ASSISTS } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';

function paramsOf(step: number) {
  return { count: step, share: step / 100 };
}

export function stepText({ t }: Language, assist: keyof Assists, step: number): string {
  return step === NO_ASSISTS[assist] ? t('assists.usual') : t(`assists.${assist}.step`, paramsOf(step));
}

/** For a result: the bare facts, and null for a run that had no assist. */
export function assistsText({ t }: Language, assists: Assists): string | null {
  const used = ASSISTS.filter((assist) => assists[assist] !== NO_ASSISTS[assist]);
  const list = used.map((assist) => t(`assists.${assist}.used`, paramsOf(assists[assist]))).join(' · ');
  return list ? t('assists.played', { list }) : null;
}
