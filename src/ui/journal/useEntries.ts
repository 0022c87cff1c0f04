import { useEffect } from 'preact/hooks';
import type { Entry } from '../../app/history/entry.ts';
import { useNews, useUi } from '../context.ts';

export function useEntries(): Entry[] {
  const { history } = useUi();
  useNews(history.changes);
  useEffect(() => void history.refresh(), [history]);
  return history.entries;
}
