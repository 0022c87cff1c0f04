import { useLayoutEffect } from 'preact/hooks';
import { useNews, useUi } from './context.ts';

/** Whether the tables of `later/` have come in the language spoken. Fetches them while `wanted`, and renders again when they come. */
export function useLaterWords(wanted = true): boolean {
  const { laterWords, language } = useUi();
  useNews(laterWords.arrivals);
  useLayoutEffect(() => {
    if (wanted) laterWords.fetch();
  }, [laterWords, wanted, language.code]);
  return laterWords.areHere;
}
