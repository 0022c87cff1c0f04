import type { Content } from '../../content/index.ts';
import { readDamaged } from '../../platform/storage/index.ts';
import { findWorldAt, type Replay } from '../replays/replay.ts';
import { resultOf } from '../replays/result.ts';
import { headerOf, packGameFile } from './gameFile.ts';

interface Circumstances {
  /** What was thrown; undefined in a report that is only for damaged saves. */
  cause?: unknown;
  replay: Replay | null;
  /** The build's stamp, the page's query and the browser's name. */
  page: Record<string, string | null>;
}

/** An error may leave the world half changed. The replay then ends on its last room's snapshot, so that it still opens. */
function withSoundEnd(content: Content, replay: Replay): Replay {
  if (findWorldAt(content, replay, replay.chapters.length)) return replay;
  const last = replay.chapters.at(-1)?.snapshot ?? replay.last;
  const world = findWorldAt(content, replay, replay.chapters.length - 1);
  return { ...replay, last, result: world ? resultOf(content, world) : replay.result };
}

/** What someone needs to make a fault happen again, as a gzipped file. */
export async function packReport(content: Content, { cause, replay, page }: Circumstances) {
  const report = {
    ...headerOf('report'),
    madeAt: new Date().toISOString(),
    page,
    error: cause === undefined ? null : { message: String(cause), stack: cause instanceof Error ? cause.stack : null },
    // A damaged save is a whole profile, so only the report that is asked for by that name has them.
    damaged: cause === undefined ? await readDamaged().catch(() => []) : [],
    replay: replay && withSoundEnd(content, replay),
  };
  return packGameFile(report);
}
