import { useMemo, useRef, useState } from 'preact/hooks';
import { lockedNow } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { LockedBy } from '../deeds/LockedBy.tsx';
import { focusFirst } from '../focus/move.ts';
import { Icon } from '../parts/Icon.tsx';
import { useSelection } from '../visits/useSelection.ts';
import { DETAILS } from './Details.tsx';
import { Filters } from './Filters.tsx';
import { Portrait } from './Portrait.tsx';
import { type Entry, entriesOf, type Page } from './pages.ts';
import { Halves, Recipe } from './Recipe.tsx';
import { createSearch, entryName, type Filter } from './search.ts';

function Unfound({ page, entry, isLocked }: { page: Page; entry: Entry; isLocked: boolean }) {
  const { t } = useUi();
  return (
    <div class="codex-boon">
      <Portrait entry={entry} />
      <h3>{t('codex.unfound')}</h3>
      {!isLocked && <p class="note">{t(`codex.where.${page}`)}</p>}
    </div>
  );
}

export function CodexPage({ page }: { page: Page }) {
  const ui = useUi();
  const { t, game } = ui;
  const [filter, setFilter] = useState<Filter>({ query: '', plan: null });
  const search = useMemo(() => createSearch(ui, game.content, page), [t('codex.name'), page]);
  const entries = search(entriesOf(game, page), filter);
  const locked = lockedNow(game);
  const list = useRef<HTMLDivElement>(null);
  const first = entries.find(({ isFound }) => isFound) ?? entries[0];
  const details = useRef<HTMLDivElement>(null);
  // Enter goes to a card's levels, since arrows would select each entry on the way there.
  const { selected, propsFor } = useSelection(first?.id ?? null, () => details.current && focusFirst(details.current));
  const open = entries.find(({ id }) => id === selected) ?? first;
  const Details = DETAILS[page];
  const found = t('codex.count', { found: entries.filter(({ isFound }) => isFound).length, all: entries.length });
  const count = filter.plan ? t('codex.planCount', { plan: t(`plan.${filter.plan}.name`), found }) : found;
  return (
    <div class={`codex-page ${page}`}>
      <Filters
        filter={filter}
        hasPlans={page === 'techniques'}
        onChange={setFilter}
        onSubmit={() => list.current && focusFirst(list.current)}
      />
      <p class="note" role="status">
        {entries.length > 0 ? count : t('codex.noMatch')}
      </p>
      <div ref={list} class="scroll codex-entries">
        {entries.map((entry) => (
          <button
            key={entry.id}
            type="button"
            class={locked.includes(entry.id) ? 'tile locked' : 'tile'}
            aria-label={entry.isFound ? entryName(ui, game.content, page, entry.id) : t('codex.unfound')}
            {...propsFor(entry.id)}
            aria-pressed={entry === open}
          >
            {page === 'pairs' && <Halves id={entry.id} />}
            <Portrait entry={entry} />
            {locked.includes(entry.id) && <Icon name="lock" />}
          </button>
        ))}
      </div>
      <div key={open?.id} ref={details} class="scroll codex-details">
        {open &&
          (open.isFound ? (
            <Details id={open.id} />
          ) : (
            <Unfound page={page} entry={open} isLocked={locked.includes(open.id)} />
          ))}
        {open && locked.includes(open.id) && <LockedBy id={open.id} />}
        {open && page === 'pairs' && <Recipe id={open.id} />}
      </div>
    </div>
  );
}
