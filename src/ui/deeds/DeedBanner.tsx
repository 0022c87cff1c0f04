import { useEffect, useState } from 'preact/hooks';
import { countsForProfile } from '../../systems/queries/index.ts';
import { useListener, useUi, useWatch } from '../context.ts';
import { useLaterWords } from '../useLaterWords.ts';
import { OpenedPicture } from './DeedLine.tsx';
import { openedName } from './deedText.ts';

const SHOWN_MS = 4500;

/** Each deed in turn, as it is done. It waits out duels and menus, and the result tells of whatever is left. */
export function DeedBanner() {
  const ui = useUi();
  const { t, game } = ui;
  const [queue, setQueue] = useState<readonly string[]>([]);
  useListener(game.events, (events) => {
    for (const event of events) {
      if (event.type === 'deedDone') setQueue((before) => [...before, event.deed]);
      if (event.type === 'runClosed') setQueue([]);
    }
  });
  const isInView = useWatch((game) => game.isAfoot);
  const hasWords = useLaterWords(useWatch(({ world }) => world.place !== null && countsForProfile(world)));
  const [deed] = queue;
  const opens = deed && game.content.deeds.get(deed).opens;
  const isShown = Boolean(opens) && isInView && hasWords;
  useEffect(() => {
    if (!isShown) return;
    const timer = setTimeout(() => setQueue((before) => before.slice(1)), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [deed, isShown]);
  return (
    <div class="deed-banner" role="status">
      {opens && isShown && (
        <p key={deed}>
          <OpenedPicture opens={opens} />
          <small>{t('deeds.done')}</small> <b>{t(`deed.${deed}.name`)}</b>{' '}
          <span>{t('deeds.opened', { name: openedName(ui, game.content, opens) })}</span>
        </p>
      )}
    </div>
  );
}
