import { pictureUrl } from '../../platform/art.ts';
import { useUi } from '../context.ts';
import { useSelection } from '../visits/useSelection.ts';
import { DETAILS } from './Details.tsx';
import { countOf, type Entry, entriesOf, type Page } from './pages.ts';
import { Halves, Recipe } from './Recipe.tsx';
import { nameOf } from './things.ts';

/** A card's picture has no outline to show, so an unfound one lies face down. */
function Portrait({ entry: { picture, isFound } }: { entry: Entry }) {
  if (!isFound && picture.startsWith('cards/'))
    return <img class="face-down" src={pictureUrl('icons/card_back')} alt="" />;
  return <img class={isFound ? '' : 'unfound'} src={pictureUrl(picture)} alt="" />;
}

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
  const { selected, propsFor } = useSelection((entries.find(({ isFound }) => isFound) ?? entries[0])?.id ?? null);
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
      <div key={selected} class="scroll codex-details" tabIndex={-1} data-stop={page !== 'cards' || undefined}>
        {open && (open.isFound ? <Details id={open.id} /> : <Unfound page={page} entry={open} />)}
        {open && page === 'pairs' && <Recipe id={open.id} />}
      </div>
    </div>
  );
}
