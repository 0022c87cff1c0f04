import { countsForProfile, deedsDoneInRun, nearestDeeds } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { useLaterWords } from '../useLaterWords.ts';
import { DeedLine, OpenedPicture } from './DeedLine.tsx';
import { NEAREST } from './Deeds.tsx';
import { openedName } from './deedText.ts';

/** The result's part: what this run has opened, and what is nearest now. */
export function RunDeeds() {
  const ui = useUi();
  const { t, game } = ui;
  const isShown = countsForProfile(game.world) && game.content.deeds.size > 0;
  if (!useLaterWords(isShown) || !isShown) return null;
  const done = deedsDoneInRun(game);
  const names = done.map(({ opens }) => openedName(ui, game.content, opens));
  return (
    <aside class="panel run-deeds" aria-label={t('deeds.name')}>
      {done.length > 0 && (
        <div class="run-opened">
          <h3>{t('deeds.doneInRun', { count: done.length })}</h3>
          <div>
            {done.map(({ opens }) => (
              <OpenedPicture key={opens} opens={opens} />
            ))}
          </div>
          <p>{t('deeds.opened', { name: names.join(', ') })}</p>
        </div>
      )}
      <ul aria-label={t('deeds.nearest')}>
        {nearestDeeds(game, NEAREST).map((deed) => (
          <li key={deed.id}>
            <DeedLine deed={deed} />
          </li>
        ))}
      </ul>
    </aside>
  );
}
