import { useRef } from 'preact/hooks';
import { useUi } from '../context.ts';
import { focusFirst } from '../focus/move.ts';
import { useSelection } from '../visits/useSelection.ts';
import { DETAILS } from './Details.tsx';
import { Portrait } from './Portrait.tsx';
import { countOf, type Entry, entriesOf, type Page } from './pages.ts';
import { Halves, Recipe } from './Recipe.tsx';
import { nameOf } from './things.ts';

function Unfound({ page, entry }: { page: Page; entry: Entry }) {
  const { t } = useUi();
  return (
    <div class="codex-boon">
      <Portrait entry={entry} />
      <h3>{t('codex.unfound')}</h3>
      <p class="note">{t(`codex.where.${page}`)}</p>
    </div>
  );
}

export function CodexPage({ page }: { page: Page }) {
  const ui = useUi();
  const { t, game } = ui;
  const entries = entriesOf(game, page);
  const first = entries.find(({ isFound }) => isFound) ?? entries[0];
  const details = useRef<HTMLDivElement>(null);
  // Enter goes to a card's levels, since arrows would select each entry on the way there.
  const { selected, propsFor } = useSelection(first?.id ?? null, () => details.current && focusFirst(details.current));
  const open = entries.find(({ id }) => id === selected);
  const Details = DETAILS[page];
  const nameIn = (id: string): string => (page === 'monsters' ? t(`monster.${id}`) : nameOf(ui, game.content, id));
  return (
    <div class={`codex-page ${page}`}>
      <p class="note">{t('codex.count', countOf(game, page))}</p>
      <div class="scroll codex-entries">
        {entries.map((entry) => (
          <button
            key={entry.id}
            type="button"
            class="tile"
            aria-label={entry.isFound ? nameIn(entry.id) : t('codex.unfound')}
            {...propsFor(entry.id)}
          >
            {page === 'pairs' && <Halves id={entry.id} />}
            <Portrait entry={entry} />
          </button>
        ))}
      </div>
      <div key={selected} ref={details} class="scroll codex-details">
        {open && (open.isFound ? <Details id={open.id} /> : <Unfound page={page} entry={open} />)}
        {open && page === 'pairs' && <Recipe id={open.id} />}
      </div>
    </div>
  );
}
