import type { Content } from '../../content/index.ts';
import { readDamaged } from '../../platform/storage/index.ts';
import { type Replay, worldAt } from '../replays/replay.ts';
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
  try {
    worldAt(content, replay, replay.chapters.length);
    return replay;
  } catch {
    return { ...replay, last: replay.chapters.at(-1)?.snapshot ?? replay.last };
  }
}

/** What someone needs to make a fault happen again, as a gzipped file. */
export async function packReport(content: Content, { cause, replay, page }: Circumstances) {
  const report = {
    ...headerOf('report'),
    madeAt: new Date().toISOString(),
    page,
    error: cause === undefined ? null : { message: String(cause), stack: cause instanceof Error ? cause.stack : null },
    damaged: await readDamaged().catch(() => []),
    replay: replay && withSoundEnd(content, replay),
  };
  return packGameFile(report);
}
