import './contents.css';
import { useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import type { Chapter } from './Codex.tsx';
import { Portrait } from './Portrait.tsx';
import { countOf, entriesOf, PAGES } from './pages.ts';

/** How full each page of the codex is, and a way in to it. */
export function Contents({ onOpen }: { onOpen(chapter: Chapter): void }) {
  const { t, game } = useUi();
  return (
    <div class="codex-contents">
      {PAGES.map((page) => {
        const entries = entriesOf(game, page);
        const cover = entries.find(({ isFound }) => isFound) ?? entries[0];
        return (
          <button key={page} type="button" class="tile" onClick={() => onOpen(page)}>
            {cover && <Portrait entry={cover} />}
            {t(`codex.page.${page}`)} <small>{t('codex.count', countOf(game, page))}</small>
          </button>
        );
      })}
      <button type="button" class="tile" onClick={() => onOpen('lastRun')}>
        <Icon name="log" />
        {t('codex.page.lastRun')} <small>{t('damage.heading')}</small>
      </button>
    </div>
  );
}
