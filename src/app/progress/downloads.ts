import type { Content } from '../../content/index.ts';
import { offerFile } from '../../platform/files.ts';
import { buildStamp } from '../../platform/offline/index.ts';
import { packReport } from '../files/report.ts';
import type { Replay } from '../replays/replay.ts';
import type { Progress } from './progressFile.ts';

function dayOf(isoTime: string): string {
  return isoTime.slice(0, isoTime.indexOf('T'));
}

export function offerProgress(progress: Progress): void {
  offerFile(`lanternfall-progress-${dayOf(progress.exportedAt)}.json`, JSON.stringify(progress));
}

/** The exported file, called text: some share sheets refuse JSON. */
export function progressToShare(progress: Progress): File {
  const name = `lanternfall-progress-${dayOf(progress.exportedAt)}.txt`;
  return new File([JSON.stringify(progress)], name, { type: 'text/plain' });
}

export async function offerReport(content: Content, replay: Replay | null, cause?: unknown): Promise<void> {
  const page = { build: buildStamp() ?? null, query: location.search, browser: navigator.userAgent };
  const bytes = await packReport(content, { cause, replay, page });
  offerFile(`lanternfall-report-${dayOf(new Date().toISOString())}.json.gz`, bytes);
}

/** Loads the page afresh on the player's own slot, with the same language, quality and packs, and with `query` in its address. */
export function reopenAsPlayer(query: Record<string, string> = {}): void {
  const url = new URL(location.href);
  for (const name of [...url.searchParams.keys()])
    if (!['lang', 'quality', 'packs', 'mods'].includes(name)) url.searchParams.delete(name);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  url.hash = '';
  location.replace(url);
}
