import { openHistoryStore } from '../../platform/storage/index.ts';
import { History } from '../history/history.ts';
import { Recordings } from '../replays/recordings.ts';
import type { Notices } from '../saves/notices.ts';
import type { Opened } from '../saves/open.ts';

/** The journal, and the recordings that go into it. Nothing is recorded until those are started. */
export async function connectReplays(
  opened: Opened,
  notices: Notices,
): Promise<{ history: History; recordings: Recordings }> {
  const store = await openHistoryStore().catch(() => null);
  const history = new History(opened.game.content, store, notices);
  await history.refresh();
  return { history, recordings: new Recordings(opened, store, history) };
}
