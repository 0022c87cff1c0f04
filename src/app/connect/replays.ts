import { openArchive } from '../../platform/storage/index.ts';
import { History } from '../history/history.ts';
import { Draft } from '../replays/draft.ts';
import { Recorder } from '../replays/recorder.ts';
import { finishedReplay, rejoin } from '../replays/rejoin.ts';
import type { Notices } from '../saves/notices.ts';
import type { Opened } from '../saves/open.ts';

/** Goes on with the recording of a resumed run, or files one that ended just as its page closed. */
async function takeUp({ game }: Opened, draft: Draft, history: History): Promise<ReturnType<typeof rejoin>> {
  const stored = await draft.load();
  const rejoined = rejoin(game.content, stored, game.world);
  const leftOver = rejoined ? null : finishedReplay(game.content, stored);
  if (leftOver) await draft.close(history.add(leftOver, new Date()));
  return rejoined;
}

/** Records every run on the game, and files each in the history as it ends. A practice scene is never stored. */
export async function connectReplays(
  opened: Opened,
  notices: Notices,
): Promise<{ recorder: Recorder; history: History }> {
  const { game, file } = opened;
  const archive = await openArchive().catch(() => null);
  const history = new History(game.content, archive, notices);
  const recorder = new Recorder(game.world);
  const draft = archive && file && new Draft(archive, file.slotName);
  await history.refresh();
  // A draft that cannot be played must not keep the player from the run itself.
  const rejoined = draft && (await takeUp(opened, draft, history).catch(() => null));
  recorder.resume(rejoined?.chapters ?? [], rejoined?.isWhole ?? false);

  recorder.follow(game);
  file?.storing.listen(() => draft?.keep(recorder.chapters));
  recorder.finished.listen(({ chapters, replay }) => {
    if (game.isPractice) return;
    draft?.keep(chapters);
    const filing = history.add(replay, new Date());
    void draft?.close(filing);
  });
  return { recorder, history };
}
