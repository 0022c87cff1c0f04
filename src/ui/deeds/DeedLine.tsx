import './deeds.css';
import type { DeedProgress } from '../../systems/queries/index.ts';
import { ThingPicture } from '../codex/Thing.tsx';
import { useUi } from '../context.ts';
import { vistaOf } from '../descent/Regions.tsx';
import { openedName, taskText } from './deedText.ts';

export function OpenedPicture({ opens }: { opens: string }) {
  const { game } = useUi();
  return (
    <span class="deed-picture">
      {game.content.regions.has(opens) ? (
        <span class="region-vista" style={{ backgroundImage: vistaOf(opens) }} />
      ) : (
        <ThingPicture id={opens} />
      )}
    </span>
  );
}

/** What it asks, how far along it is, and what it opens. It needs the later words. */
export function DeedLine({ deed }: { deed: DeedProgress }) {
  const ui = useUi();
  const { t, game } = ui;
  const { id, opens, isDone, reached, goal } = deed;
  return (
    <div class={`deed ${isDone ? 'done' : ''}`} style={{ '--reached': reached / goal }}>
      <OpenedPicture opens={opens} />
      <b class="deed-name">{t(`deed.${id}.name`)}</b>
      <span class="deed-count">{isDone ? t('deeds.tally') : t('deeds.progress', { reached, goal })}</span>
      <span class="deed-task">{taskText(ui, deed)}</span>
      <span class="deed-opens">
        {t('deeds.opens')} <b>{openedName(ui, game.content, opens)}</b>
      </span>
    </div>
  );
}
