import { deedsDoneInRun, nearestDeeds } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { useLaterWords } from '../useLaterWords.ts';
import { DeedLine, OpenedPicture } from './DeedLine.tsx';
import { NEAREST } from './Deeds.tsx';
import { openedName } from './deedText.ts';

/** More than this are left to their pictures, and are named only to a screen reader. */
const MOST_NAMED = 3;

/** The result's part: what this run has opened, and what is nearest now. */
export function RunDeeds() {
  const ui = useUi();
  const { t, game } = ui;
  if (!useLaterWords()) return null;
  const done = deedsDoneInRun(game);
  const names = done.map(({ opens }) => openedName(ui, game.content, opens));
  const opened = t('deeds.opened', { name: new Intl.ListFormat(ui.language.code, { style: 'narrow' }).format(names) });
  return (
    <aside class="run-deeds" aria-label={t('deeds.name')}>
      {done.length > 0 && (
        <section class="run-opened" aria-label={opened}>
          <h3>{t('deeds.doneInRun', { count: done.length })}</h3>
          {done.map(({ opens }) => (
            <OpenedPicture key={opens} opens={opens} />
          ))}
          {done.length <= MOST_NAMED && <p>{opened}</p>}
        </section>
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
