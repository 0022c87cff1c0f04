/** The daily run is the same for everyone, so the page loads without the packs that change play, and again after it. */
import { attempt } from '../../platform/attempt.ts';
import { readSlot } from '../../platform/storage/index.ts';
import { dailyDateOf } from '../../systems/queries/index.ts';
import { reopenAsPlayer } from '../progress/downloads.ts';
import type { Opened } from '../saves/open.ts';
import { summaryOf } from '../saves/setAside.ts';

async function storedRun(slot: 'guest' | 'player'): Promise<ReturnType<typeof summaryOf> | null> {
  const [record] = await readSlot(slot).then(
    ({ records }) => records,
    () => [],
  );
  const run: unknown = attempt(() => JSON.parse(Object(record).world).run, null);
  return run ? summaryOf(run) : null;
}

/** Whether this visit goes on with a daily run, or starts one. */
export async function isDailyVisit(query: URLSearchParams): Promise<boolean> {
  if (query.has('scenario')) return false;
  const isGuest = query.get('play') === '1';
  const run = await storedRun(isGuest ? 'guest' : 'player');
  if (run && run.ending?.phase !== 'result') return run.daily !== undefined;
  return isGuest ? dailyDateOf(query.get('seed') ?? '') !== null : query.has('daily') || run?.daily !== undefined;
}

/** For a visit whose packs change play. */
export function leaveForDaily({ game }: Opened): void {
  game.diverts = (command) => {
    if (command.type !== 'startDaily') return false;
    reopenAsPlayer({ daily: command.date });
    return true;
  };
}

/** For a visit that left such packs out: once the daily run is over and that is stored, they come back. */
export function returnAfterDaily({ game, file }: Opened, resting: () => void): void {
  let hasBeenDaily = false;
  const stop = game.frames.listen(async () => {
    const isDaily = game.world.run?.daily !== undefined;
    if (isDaily && !hasBeenDaily) resting();
    hasBeenDaily ||= isDaily;
    // A guest's link would only start the run again.
    if (isDaily || !hasBeenDaily || !file?.isReady || game.world.home.guest) return;
    stop();
    await file.save(game.world);
    location.reload();
  });
}
